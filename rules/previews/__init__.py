"""The picture that a chat shows for a link: `preview.png`, under the address of the page that it stands for."""

from rules.previews.subjects import Preview, cover_of, subjects

__all__ = ["Preview", "cover_of", "subjects"]
