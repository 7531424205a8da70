import pytest


@pytest.fixture
def without_reviews(monkeypatch):
    """They are slow, and beside the point in most tests."""
    monkeypatch.setattr("warcli.storage.saved.catalog._QUICK_REVIEW_ROUNDS", -1)
