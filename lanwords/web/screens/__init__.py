"""Lays out what `lanwords.present` says as the parts that the page draws; see resources/page/parts.d.ts."""
