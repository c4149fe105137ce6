def at_most(name: str, seconds: float, yardstick: float, target: float) -> bool:
    ratio = seconds / yardstick
    verdict = "ok" if ratio <= target else "MISSED"
    print(f"{name:48}{1000 * seconds:8.1f} ms / {1000 * yardstick:6.1f} ms = {ratio:5.2f}×  (≤ {target}×: {verdict})")
    return ratio <= target
