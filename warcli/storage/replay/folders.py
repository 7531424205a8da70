"""Finding the replays in a folder."""

import os


def replays_in(folder: str, with_subfolders: bool) -> list[str]:
    """The .yaml and .yml files, in the order of their paths. Hidden files and folders are passed over.

    A link to a folder is followed, unless that folder has been searched already or is one that holds this.
    """
    top = os.path.realpath(folder)
    replays, waiting, searched = [], [folder], {top}
    while waiting:
        for path in sorted(entry.path for entry in os.scandir(waiting.pop()) if entry.name[0] != "."):
            if not os.path.isdir(path):
                if path.lower().endswith((".yaml", ".yml")):
                    replays.append(path)
            elif with_subfolders and (real := os.path.realpath(path)) not in searched:
                searched.add(real)
                leads_back_up = top.startswith(os.path.join(real, ""))
                if not leads_back_up:
                    waiting.append(path)
    return sorted(replays)
