"""What a check of the network finds, and what it advises."""

from lanwords.core.messages import Reason


class Finding(Reason):
    NO_TABLES = "No table answers on this network."
    ONE_TABLE = "{count} table answers on this network."
    TABLES = "{count} tables answer on this network."
    TABLE_SILENT = 'The table "{name}" is announced at {address}, but does not answer.'
    TABLE_OUT_OF_RANGE = 'The table "{name}" is at {address}, outside the range of this machine\'s address {own}.'
    STAYS_LOCAL = "This app was told to stay on this machine."
    ADAPTERS_OFF = "Every adapter is switched off."


class Advice(Reason):
    DROP_LOOPBACK = "Start it without --loopback to see other machines."
    SWITCH_ON = "Switch an adapter on."
    PLUG_IN = "Plug in a cable or join the Wi-Fi."
    TABLES_APPEAR = "Tables then appear by themselves. Practice with bots needs no network."
    SAME_RANGE = "Set the address of both machines to automatic, or give both one of the same range."
    THEIR_FIREWALL = "That machine's firewall keeps you out. Open a table here, and let it join you."
    SAME_NETWORK = "Check that all are on one network: their addresses should begin like {ip}."
    JOIN_BY_ADDRESS = "Some networks hide tables. Join by address: the lobby of each table shows its own."
    DISCONNECT_VPN = "A VPN can swallow local traffic. Disconnect it while you play."
    GUEST_WIFI = "Guest Wi-Fi often keeps machines apart. A phone's hotspot or a plain switch will do instead."
    WINDOWS_FIREWALL = (
        "Windows: set this network to Private (Settings > Network & internet), and tick LAN Words under "
        "Windows Security > Firewall & network protection > Allow an app through firewall."
    )
    MACOS_FIREWALL = (
        "macOS: turn LAN Words on under System Settings > Privacy & Security > Local Network, and allow its "
        "incoming connections under Network > Firewall > Options."
    )
    LINUX_FIREWALL = (
        "Linux: with ufw, run 'sudo ufw allow {ports}/tcp' and 'sudo ufw allow 5353/udp'; with firewalld, "
        "'sudo firewall-cmd --add-port={range}/tcp --add-service=mdns'."
    )
