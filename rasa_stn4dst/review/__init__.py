"""Seeing, measuring and teaching a filler: replay, reports, the inspector and history import."""
