import os
from pathlib import Path

import pytest

from warcli import system
from warcli.storage.safe_files import NameInUse, Output, is_stdout


def test_a_new_file_is_whole_and_on_the_disk_before_it_replaces_the_old(monkeypatch):
    synced = []

    def fsync(fd):
        synced.append((os.pread(fd, 100, 0), Path("game").read_bytes()))

    monkeypatch.setattr(os, "fsync", fsync)
    Path("game").write_bytes(b"old")
    with Output.open("game", b"") as file, file.replacement() as new:
        new.append(b"new")
    assert synced == [(b"new", b"old")] and Path("game").read_bytes() == b"new"


def test_standard_output_is_known_by_its_name_where_its_status_differs_as_on_macos(monkeypatch):
    monkeypatch.setattr(os.path, "samestat", lambda *_: False)
    assert is_stdout("/dev/stdout")
    assert not is_stdout("stdout")


def test_a_file_that_is_replaced_just_before_we_lock_it_is_not_written_to(monkeypatch):
    def lock_too_late(fd):
        os.replace("new", "game")
        return True

    Path("game").touch()
    Path("new").write_bytes(b"theirs")
    monkeypatch.setattr(system, "try_lock", lock_too_late)
    with pytest.raises(NameInUse):
        Output.open("game", b"ours")
