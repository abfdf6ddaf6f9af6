def replace_surrogates(text: str) -> str:
    """Replaces each lone surrogate with "?", so that the text can be encoded and stored.

    JSON escapes and undecodable command-line bytes can both produce one. Call this where such text enters.
    """
    return text.encode(errors="replace").decode()
