; Installs for one user, so it needs no administrator. It never touches the player's files in $LOCALAPPDATA\lanwords.
; With /S it asks nothing, and adds the firewall rule only if /FIREWALL is given too.

Unicode true
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define NAME "LAN Words"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\lanwords"
!define RULE 'rule name="${NAME}"'
; Windows calls a switch without a router a public network. So the rule holds everywhere, but only for neighbours.
!define ALLOW 'netsh advfirewall firewall add ${RULE} dir=in action=allow profile=any remoteip=localsubnet'
!define FORGET 'netsh advfirewall firewall delete ${RULE}'

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\${NAME}.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
LangString Firewall ${LANG_ENGLISH} "Let other players through the firewall"
LangString Running ${LANG_ENGLISH} "${NAME} is running. Close it, then try again."
LangString Kept ${LANG_ENGLISH} "${NAME} will be removed. Your settings, decks and history stay."
!insertmacro MUI_LANGUAGE German
LangString Firewall ${LANG_GERMAN} "Mitspieler durch die Firewall lassen"
LangString Running ${LANG_GERMAN} "${NAME} läuft noch. Bitte schließen und dann wiederholen."
LangString Kept ${LANG_GERMAN} "${NAME} wird entfernt. Einstellungen, Kartensätze und Verlauf bleiben erhalten."
!insertmacro MUI_LANGUAGE French
LangString Firewall ${LANG_FRENCH} "Autoriser les joueurs dans le pare-feu"
LangString Running ${LANG_FRENCH} "${NAME} est ouvert. Fermez-le, puis réessayez."
LangString Kept ${LANG_FRENCH} "${NAME} va être supprimé. Vos réglages, vos cartes et votre historique sont conservés."
!insertmacro MUI_LANGUAGE Spanish
LangString Firewall ${LANG_SPANISH} "Permitir jugadores en el cortafuegos"
LangString Running ${LANG_SPANISH} "${NAME} está abierto. Ciérrelo y vuelva a intentarlo."
LangString Kept ${LANG_SPANISH} "Se eliminará ${NAME}. Sus ajustes, barajas e historial se conservan."
!insertmacro MUI_LANGUAGE Italian
LangString Firewall ${LANG_ITALIAN} "Consenti i giocatori nel firewall"
LangString Running ${LANG_ITALIAN} "${NAME} è aperto. Chiudilo e riprova."
LangString Kept ${LANG_ITALIAN} "${NAME} verrà rimosso. Impostazioni, mazzi e storico restano."
!insertmacro MUI_LANGUAGE Dutch
LangString Firewall ${LANG_DUTCH} "Spelers door de firewall laten"
LangString Running ${LANG_DUTCH} "${NAME} is nog open. Sluit het en probeer het opnieuw."
LangString Kept ${LANG_DUTCH} "${NAME} wordt verwijderd. Instellingen, sets en historie blijven bewaard."
!insertmacro MUI_LANGUAGE PortugueseBR
LangString Firewall ${LANG_PORTUGUESEBR} "Permitir jogadores no firewall"
LangString Running ${LANG_PORTUGUESEBR} "${NAME} está aberto. Feche-o e tente de novo."
LangString Kept ${LANG_PORTUGUESEBR} "${NAME} será removido. Configurações, baralhos e histórico são mantidos."

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"

; A program that runs cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Only what was installed: /D= may have named a folder that holds more.
!macro RemoveApp
  !insertmacro WaitUntilClosed "${NAME}.exe"
  !insertmacro WaitUntilClosed "lanwords.exe"
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\${NAME}.exe"
    Delete "$INSTDIR\lanwords.exe"
  ${EndIf}
!macroend

Section "${NAME}"
  SectionIn RO
  !insertmacro RemoveApp
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r "${APP}\*"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${NAME}.exe"

  WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\${NAME}.exe"
  WriteRegStr HKCU "${KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

; The one step for which Windows asks permission. If that is refused, the game is installed all the same.
Section "$(Firewall)" FirewallSection
  ClearErrors
  ExecShellWait runas "$SYSDIR\cmd.exe" \
    '/c ${FORGET} & ${ALLOW} program="$INSTDIR\${NAME}.exe" & ${ALLOW} program="$INSTDIR\lanwords.exe"' SW_HIDE
  ${IfNot} ${Errors}
    WriteRegDWORD HKCU "${KEY}" FirewallRule 1
  ${EndIf}
SectionEnd

Function .onInit
  UserInfo::GetOriginalAccountType ; "Admin" also for one who has yet to say yes to Windows' prompt
  Pop $0
  ${GetParameters} $1
  ClearErrors
  ${GetOptions} $1 "/FIREWALL" $2
  ${If} ${Errors}
  ${AndIf} ${Silent}
    !insertmacro UnselectSection ${FirewallSection}
  ${ElseIf} $0 != "Admin"
    !insertmacro UnselectSection ${FirewallSection}
    SectionSetText ${FirewallSection} ""
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RemoveApp
  ReadRegDWORD $0 HKCU "${KEY}" FirewallRule
  ${If} $0 == 1
    ExecShellWait runas "$SYSDIR\cmd.exe" '/c ${FORGET}' SW_HIDE
  ${EndIf}
  Delete "$SMPROGRAMS\${NAME}.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
