"""Prints "N passed, N failed" for the last test run in a build folder."""
import json
import sys
from pathlib import Path
from xml.etree import ElementTree


def main(build: Path) -> None:
    counts = {"passed": 0, "failed": 0, "skipped": 0}
    for report in build.glob("meson-logs/*.junit.xml"):
        for case in ElementTree.parse(report).iter("testcase"):
            # Meson lists each pytest suite as one more test, beside the suite's own report.
            if case.get("name", "").endswith("-suite"):
                continue
            if case.find("failure") is not None or case.find("error") is not None:
                counts["failed"] += 1
            elif case.find("skipped") is not None:
                counts["skipped"] += 1
            else:
                counts["passed"] += 1
    # A program that aborts reports no case for it.
    results = map(json.loads, (build / "meson-logs/testlog.json").read_text().splitlines())
    broken = sum(result["result"] not in ("OK", "SKIP") for result in results)
    counts["failed"] = max(counts["failed"], broken)
    shown = [f"{count} {word}" for word, count in counts.items() if count or word != "skipped"]
    print(", ".join(shown))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
