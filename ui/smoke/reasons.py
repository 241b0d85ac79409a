"""Why a smoke test fails."""

from lanwords.core.messages import EnglishReason


class SmokeReason(EnglishReason):
    RESOURCE_DAMAGED = "{name} is damaged."
    WORKBOOK_DIFFERS = "A deck did not survive being saved as a workbook."
    ROUND_NOT_WON = "The smoke test failed: {word} did not win the round."
    STEP_FAILED = "The smoke test failed while waiting for {what}: {cause}"
    AT_NO_TABLE = "The smoke test failed: {name} is at no table."
