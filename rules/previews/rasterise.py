"""Run as a program: an SVG on standard input and a font's path as the argument give a PNG on standard output.

It has a process to itself because resvg holds Python's lock while it draws, which would stop every other request.
"""

import sys

import resvg_py

if __name__ == "__main__":
    svg = sys.stdin.buffer.read().decode()
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(svg_string=svg, font_files=[sys.argv[1]], skip_system_fonts=True))
