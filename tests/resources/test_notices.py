import pytest

from resources.packaging.notices import notices


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ("Qt", "Version 3, 29 June 2007"),
        ("The LGPL 2.1", "Version 2.1, February 1999"),
        ("latex2mathml", "Permission is hereby granted"),
        ("unimathsymbols.txt", "LPPL Version 1.3c"),
        ("The DejaVu", "Bitstream Vera Fonts Copyright"),
    ],
)
def test_the_notices_hold_whole_licences_that_no_package_brings(tmp_path, section, words):
    assert words in sections(tmp_path, section)[0]


def test_every_package_has_more_than_the_name_of_its_licence(tmp_path):
    bare_names = [text for text in sections(tmp_path, "") if len(text) < 80]
    assert all("LGPL-3.0" in text for text in bare_names)  # which the section on Qt has


def sections(bundle, start):
    parts = notices(bundle, also=()).split("=" * 80 + "\n")[1:]
    return [text for title, text in zip(parts[::2], parts[1::2], strict=False) if title.startswith(start)]
