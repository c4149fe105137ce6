def at_most(name: str, seconds: float, yardstick: float, target: float) -> bool:
    ratio = seconds / yardstick
    verdict = "ok" if ratio <= target else "MISSED"
    print(f"{name:48}{1000 * seconds:8.1f} ms / {1000 * yardstick:6.1f} ms = {ratio:5.2f}×  (≤ {target}×: {verdict})")
    return ratio <= target


def at_least(name: str, speed_up: float, target: float) -> bool:
    print(f"{name:48}{speed_up:12,.1f}× as fast  (≥ {target:,}×: {'ok' if speed_up >= target else 'MISSED'})")
    return speed_up >= target


def within(name: str, seconds: float, target: float) -> bool:
    print(f"{name:60}{seconds:6.2f} s  (≤ {target} s: {'ok' if seconds <= target else 'MISSED'})")
    return seconds <= target


def under(name: str, megabytes: float, target: float) -> bool:
    print(f"{name:48}{megabytes:12,.1f} MB  (< {target} MB: {'ok' if megabytes < target else 'MISSED'})")
    return megabytes < target


def pause(name: str, worst_case: str, seconds: float, yardstick: float, target: float | None) -> bool:
    """In repaints of an empty plot. A row with no target is only reported."""
    repaints = seconds / yardstick
    is_met = target is None or repaints <= target
    verdict = "no target" if target is None else f"≤ {target}×: {'ok' if is_met else 'MISSED'}"
    print(f"{name:48}{1000 * seconds:6.0f} ms = {repaints:4.0f}×  {f'({verdict})':17} {worst_case}", flush=True)
    return is_met
