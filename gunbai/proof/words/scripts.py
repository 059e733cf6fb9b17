"""Ranges of characters, for use inside a pattern's square brackets."""

HIRAGANA = "ぁ-ゖ"
KATAKANA = "ァ-ヺー"
KANJI = "\u3400-\u9fff々\U00020000-\U0003134f"
JAPANESE = HIRAGANA + KATAKANA + KANJI
DIGITS = "0-9０-９"
