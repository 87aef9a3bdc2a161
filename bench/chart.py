"""Renders an SVG bar chart of the worst result for each target, relative to that target."""

import math
from html import escape

from harness import BenchmarkResult
from report import format_number, format_target, select_worst_results

WIDTH, TOP_MARGIN, LINE_HEIGHT = 800, 56, 26
LABEL_END_X, TARGET_X, VALUE_X = 240, 450, 655
PIXELS_PER_DOUBLING, MAX_DOUBLINGS = 60, 3
# The background is transparent, so these colors are legible on both white and black.
TEXT_COLOR, PASS_COLOR, FAIL_COLOR = "#788089", "#2f86d6", "#dd6b20"


def render_text(x: float, y: float, label: str, anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(label)}</text>'


def render_axis(bottom: int) -> list[str]:
    elements = []
    for step in range(-MAX_DOUBLINGS, MAX_DOUBLINGS + 1):
        x = TARGET_X + step * PIXELS_PER_DOUBLING
        elements += [
            f'<path d="M{x} {TOP_MARGIN}V{bottom}" stroke="{TEXT_COLOR}" '
            f'opacity="{0.25 if step else 1}"/>',
            render_text(x, TOP_MARGIN - 8, f"{2 ** abs(step)}x" if step else "target", "middle"),
        ]
    return [*elements, render_text(TARGET_X - 30, 20, "← short of the target by", "end"),
            render_text(TARGET_X + 30, 20, "beyond the target by →"),
            render_text(VALUE_X, TOP_MARGIN - 8, "worst case (target)")]


def render_bar(result: BenchmarkResult, y: int) -> list[str]:
    doublings = abs(math.log2(result.margin)) if result.margin else math.inf
    length = max(2, PIXELS_PER_DOUBLING * min(doublings, MAX_DOUBLINGS))
    x, color = (TARGET_X, PASS_COLOR) if result.margin >= 1 else (TARGET_X - length, FAIL_COLOR)
    return [
        render_text(LABEL_END_X, y + 17, result.target.title, "end"),
        f'<rect x="{x:.1f}" y="{y + 5}" width="{length:.1f}" height="16" fill="{color}"/>',
        render_text(
            VALUE_X, y + 17, f"{format_number(result.ratio)}x ({format_target(result.target)})"
        ),
    ]


def render_chart(results: list[BenchmarkResult]) -> str:
    worst_results = select_worst_results(results)
    bottom = TOP_MARGIN + LINE_HEIGHT * len(worst_results)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 8}" '
            f'viewBox="0 0 {WIDTH} {bottom + 8}" font-family="sans-serif" '
            f'font-size="13" fill="{TEXT_COLOR}">',
            "<title>The worst case of each measure against its target</title>",
            *render_axis(bottom),
            *(
                element
                for index, result in enumerate(worst_results)
                for element in render_bar(result, TOP_MARGIN + LINE_HEIGHT * index)
            ),
            "</svg>\n",
        ]
    )
