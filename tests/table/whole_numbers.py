"""What is typed, and what it means. The server and the browser are held to the same list."""

READINGS = {
    **dict.fromkeys(["2000", "2.000", "2,000", "2 000", "2\xa0000", "2\u202f000", "2'000"], 2000),
    **dict.fromkeys([" +2000 ", "02000", "2000.0", "2,000.00", "2.000,00"], 2000),
    "1.234.567": 1_234_567,
    "0": 0,
    "-3": -3,
    **dict.fromkeys(["2.5", "2,50", "2.0000", "0.500", "2000.000", "1.000,000", "20 00"], None),
    **dict.fromkeys(["2e3", "2k", "1_000", "٢", ".", "9" * 21], None),
}
