import threading
from concurrent.futures import ThreadPoolExecutor

from django.urls import base as urls
from django.urls import reverse
from django.utils import translation
from django.utils.translation import trans_real

from hakam.serving.worker import use_plain_thread_locals


def test_each_thread_keeps_its_own_language_in_the_plain_locals(monkeypatch):
    for module, name in ((trans_real, "_active"), (urls, "_prefixes"), (urls, "_urlconfs")):
        monkeypatch.setattr(module, name, getattr(module, name))  # It fails if Django renames one.
    use_plain_thread_locals()
    all_active = threading.Barrier(3)

    def home_in(language):
        with translation.override(language):
            all_active.wait(timeout=30)
            return reverse("home"), vars(trans_real._active)["value"].to_language()

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(home_in, ("ar", "en", "fr"))) == [("/ar/", "ar"), ("/en/", "en"), ("/fr/", "fr")]
