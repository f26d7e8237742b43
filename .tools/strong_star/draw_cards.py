"""Draws card pictures into assets/sprites/star: `python .tools/strong_star/draw_cards.py`."""

# ruff: noqa: E501, F403, F405
from pathlib import Path

from shapes import *

FOLDER = Path(__file__).resolve().parents[2] / "assets/sprites/star"

# fmt: off
_TWIN = (
    fill("M10 100C10 80 20 72 34 70H50V100Z", WHITE), box(27, 58, 9, 16, COPPER, 4),
    line("M16 80L7 66L10 54", COPPER, 5.5), dot(10, 52, 4, COPPER),
)
_NECK = (
    box(-3, -52, 6, 56, BROWN), line("M-3-40h6M-3-32h6M-3-24h6M-3-16h6M-3-8h6", GOLD, 0.9),
    fill("M-4-50L-6-64L5-66L4-50Z", CREAM), line("M-8-61h1M-7.5-56h1M7-62h1M6.5-56h1", GOLD, 2.4),
    box(-6, 6, 12, 4, INK), box(-6, 14, 12, 3, SILVER), line("M-1.3-52V15M1.3-52V15", WHITE, 0.6),
)
_JAW = (
    fill("M-2 4C-14-6-14-24-3-36L-1-14L5-6Z", SILVER), fill("M-3-36L-1-14L-5-12Z", WHITE),
    line("M0 0L13 18", STEEL, 6), line("M12 17Q20 30 19 48", RED, 9), line("M15 17Q23 30 22 48", BRICK, 3),
)

PICTURES = {
    "sable-supernova": (
        burst(50, 42, 48, 30, 12, PINK), burst(50, 42, 38, 27, 12, ORANGE), dot(50, 42, 28, LEMON),
        both_sides(fill("M40 78C22 80 6 68 2 46C8 54 12 54 14 54L11 44C18 56 22 58 25 58L24 52C30 64 36 66 42 68Z", RED),
                   fill("M40 82C26 86 10 80 3 66C12 70 16 70 19 69C26 73 34 73 42 72Z", BRICK)),
        dot(50, 38, 21, INK), fill("M26 100C28 80 34 70 44 67H56C66 70 72 80 74 100Z", INK),
        box(45, 54, 10, 16, BROWN, 4), fill("M39 69H61L50 86Z", UMBER), line("M40 69Q50 82 60 69", GOLD, 2.2), star(50, 79, 5),
        ball(50, 44, 15, UMBER, BROWN), fill("M34 44C31 20 66 18 66 42Q56 38 52 29Q46 40 34 44Z", INK),
        line("M52 21Q44 24 39 36", WHITE, 3), flame(50, 21, 0.7),
        fill("M40 44q4-5 8 0ZM53 44q4-5 8 0Z", GOLD), line("M39 43q5 4 9 1M53 44q4 3 9-1", INK, 1.4),
        grin(50.5, 50, 0.8), fill("M60 47q3 5 0 6q-3-1 0-6Z", SKY),
        both_sides(dot(34.5, 52, 2.6, GOLD)), line("M30 98L35 84", UMBER, 6), line("M35 86L38 72", STEEL, 3.4),
        ball(39, 68, 5, SILVER, STEEL), dot(35, 83, 4, UMBER), glint(90, 12, 6), glint(9, 20, 4, LEMON),
    ),
    "hex-redshift": (
        line("M2 30q3-9 6 0t6 0t6 0", SKY, 2), line("M76 26q5-12 10 0t12 0", RED, 2.6), line("M3 50q2-7 4 0t4 0t4 0t4 0", LILAC, 1.8),
        fill("M36 30L28 12L40 19L41 2L49 15L56 1L59 17L71 8L64 30Z", RED), fill("M56 1L59 17L71 8L64 30H54Z", BRICK),
        fill("M22 100L26 70Q50 58 74 70L78 100Z", INK), fill("M42 64H58L55 100H45Z", RED),
        both_sides(fill("M25 71L21 61L30 68L30 58L36 66Z", SILVER)), box(45, 52, 10, 14, TAN, 4), box(44, 60, 12, 4, SLATE),
        ball(50, 41, 17, PEACH, TAN), bolt(58, 36, 1.25, RED, 8), line("M38 33l9 4M62 33l-8 4", INK, 2),
        line("M39 39l6 2l-6 2", INK, 1.7), eye(57, 41, 3.2, -0.5), grin(50, 47.5, 1.25),
        at(40, 31, box(-5, -1.6, 10, 3.2, CREAM), turn=-35),
        at(38, 89, box(0, -2.6, 50, 5.2, BROWN), fill("M48-4L61-8L58 4L48 3Z", WHITE),
           fill("M16 0L-24-17L-13 0L-24 17Z", WHITE), fill("M10 0L-16-10L-9 0L-16 10Z", RED), line("M-4 0H50", GOLD, 1),
           line("M-4-1.5H24q10-14 4-14t2 6", GOLD, 0.9), turn=-22),
        line("M24 76L22 86L33 88", PEACH, 6), dot(35, 88, 4.4, PEACH), line("M22 81v3", WHITE, 6.4), line("M74 76L80 88L72 78", TAN, 6), dot(71, 76, 4.4, PEACH),
    ),
    "dizzy-doppler": (
        line("M88 24q6 14 0 28M93 21q7 17 0 34", SKY, 2.2), line("M20 22q-8 16 0 32M9 18q-10 20 0 40", RED, 2.4),
        fill("M36 62Q20 54 4 64L10 68L5 74Q22 64 38 68Z", GOLD),
        fill("M20 100C20 80 28 68 40 64H56C68 68 72 82 72 100Z", TEAL), fill("M58 65C68 70 72 82 72 100H60Z", PINE),
        line("M31 74V100M41 72V100M51 72V100", WHITE, 1.6), box(36, 59, 24, 8, GOLD, 4),
        ball(46, 42, 18, ICE, SKY), oval(43, 51, 4.6, 3.4, PINK), line("M51 47q4 5 0 10", BLUE, 1.4), dot(59, 52, 3, BLUE),
        fill("M27 34C24 10 64 8 64 30Z", VIOLET), line("M28 33L68 28", LILAC, 4), dot(44, 13, 3, GOLD),
        dot(40, 39, 7.2, BLUE), dot(55, 37.5, 7.2, BLUE), dot(40, 39, 6, WHITE), dot(55, 37.5, 6, WHITE), dot(42, 37, 2.6, INK), dot(53, 39.5, 2.6, INK),
        line("M61 52H76Q82 52 84 46", GOLD, 3.6), fill("M80 47L72 30L96 38L86 49Z", GOLD), at(84, 33, oval(0, 0, 13, 4, ORANGE), oval(0, 0, 9, 2.2, RUST), turn=18),
        line("M66 53V60H78V53", ORANGE, 2.6), line("M68 51v-4M72 51v-4M76 51v-4", LEMON, 1.8),
        line("M66 80L78 72L73 62", TEAL, 7), dot(73, 60, 4.6, ICE), note(76, 18, WHITE, 0.9, 12), note(90, 14, LEMON, 0.6, 20),
    ),
    "gemma-gemini": (
        line("M14 20L30 8L50 14L70 8L86 20", LILAC, 0.9), both_sides(glint(14, 20, 4), glint(30, 8, 5, LEMON)), star(50, 14, 6),
        fill("M13 62V42C13 18 50 18 50 42V62Z", PINK), fill("M87 62V42C87 18 50 18 50 42V62Z", SKY),
        both_sides(*_TWIN), fill("M50 70H66C80 72 90 80 90 100H50Z", BLUE), fill("M50 70H34C20 72 10 80 10 100H50Z", PLUM),
        ball(31.5, 48, 14, COPPER, UMBER), ball(68.5, 48, 14, COPPER, UMBER),
        fill("M16 44C16 24 47 24 47 44Q36 42 31 35Q26 42 16 44Z", PINK), fill("M53 41C54 25 83 25 84 41Z", SKY),
        star(19, 33, 5), star(81, 33, 5, WHITE), line("M23 47q3-3 6 0M34 47q3-3 6 0", INK, 1.6), grin(31.5, 52),
        eye(63, 47, 3, -1), eye(74, 47, 3, -1), line("M59 43l7 1.5M78 43l-7 1.5M64 56q4-3 8 0", INK, 1.5),
        line("M50 100V74", SILVER, 2.4), box(43.5, 60, 13, 20, GOLD, 6.5), line("M46 66h8M46 70h8M46 74h8", RUST, 1.2),
        line("M22 86Q34 96 46 90", PINK, 6), line("M78 86Q66 100 54 95", SKY, 6), dot(48, 89, 4, COPPER), dot(52, 95, 4, COPPER),
    ),
    "orson-oort": (
        *(ball(x, y, r, ICE, SKY) for x, y, r in ((8, 44, 3), (14, 24, 4), (28, 9, 2.6), (72, 7, 3), (91, 20, 4.4), (7, 66, 2.2))),
        fill("M14 100C14 76 24 64 36 60H58C72 64 78 78 78 100Z", ORANGE), fill("M60 61C72 66 78 78 78 100H64Z", RUST),
        dot(46, 38, 26, ORANGE), burst(46, 39, 23, 19.5, 16, CREAM), ball(46, 39, 16, TAN, COPPER),
        fill("M30 42Q46 48 62 42C64 60 56 70 52 80L48 72L44 84L40 71L36 76C32 64 28 56 30 42Z", ICE), fill("M56 44L62 42C64 60 56 70 52 80Z", SKY),
        line("M34 31q5-4 9 0M49 31q5-4 9 0", WHITE, 3.2), line("M36 36q3 3 6 0M50 36q3 3 6 0", INK, 1.5), ball(46, 41, 4.2, RED, BRICK),
        fill("M46 45Q36 42 32 51Q42 53 46 48Q50 53 60 51Q56 42 46 45Z", WHITE),
        at(36, 88, box(0, -2.4, 54, 4.8, BROWN), box(52, -4, 10, 8, GOLD), dot(0, 0, 15, STEEL), ball(0, 0, 12.4, WHITE, SAND),
           line("M-6-1.3H54M-6 1.3H54", SLATE, 0.6), box(-7, -4, 2.4, 8, BROWN), fill("M30 2l2 8l2-8ZM38 2l1.5 6l1.5-6Z", ICE), turn=-28),
        dot(26, 90, 5.4, TEAL), dot(74, 69, 5, TEAL), note(86, 46, WHITE, 0.85, 10), glint(52, 5, 4),
    ),
    "kit-kuiper": (
        line("M68 86Q94 84 86 62", STEEL, 10), line("M80 82l3 4M86 74l4 1M86 63v-1", INK, 6),
        line("M38 66L22 60L17 48", STEEL, 6), line("M62 66L76 56L78 44", SLATE, 6),
        line("M18 50L10 24", SILVER, 3), line("M5 16Q5 25 10 24Q15 22 12 14", SILVER, 3), line("M77 46L85 22", GOLD, 2.6), at(87, 17, oval(0, 0, 4.4, 6.4, GOLD), turn=18),
        dot(17, 47, 4, INK), dot(78, 43, 4, INK), fill("M33 90L35 62Q50 54 65 62L67 90Z", LIME), fill("M58 59L65 62L67 90H59Z", TEAL),
        both_sides(fill("M31 36L26 14L44 25Z", STEEL), fill("M33 30L30 20L39 26Z", PINK)),
        fill("M24 47L31 38C32 18 68 18 69 38L76 47L68 48C62 63 38 63 32 48Z", STEEL), fill("M64 29Q68 33 69 38L76 47L68 48Q64 57 56 59Z", SLATE),
        fill("M30 42Q38 31 50 39Q62 31 70 42Q60 50 50 44Q40 50 30 42Z", INK), eye(41, 41, 3.4), eye(59, 41, 3.4),
        oval(50, 52, 10, 7, WHITE), oval(50, 47.5, 3.2, 2.2, INK), grin(50, 51.5, 0.85),
        fill("M37 26C37 10 63 10 63 26Z", ORANGE), box(34, 24, 32, 3.4, RUST), dot(45, 20, 1.2, INK), dot(50, 17, 1.2, INK), dot(55, 20, 1.2, INK),
        box(29, 80, 42, 22, RED), box(61, 80, 10, 22, BRICK), line("M30 90H70M30 97H70", WINE, 1.4), oval(50, 80, 21, 5, SILVER), oval(57, 80, 3, 1.2, SLATE),
        box(5, 86, 20, 16, SKY), box(5, 91, 20, 6, CREAM, 0), oval(15, 86, 10, 3, SILVER), glint(28, 72, 4, LEMON), glint(70, 10, 4),
    ),
    "three-part-harmony": (
        line("M3 34Q26 10 50 22T97 12M3 40Q26 16 50 28T97 18M3 46Q26 22 50 34T97 24", LEMON, 1.2),
        ball(21, 68, 18, SKY, BLUE), ball(79, 68, 18, PINK, PLUM), ball(50, 58, 21, CREAM, SAND),
        dot(40, 45, 3, SAND), dot(57, 43, 2, SAND), dot(13, 57, 2.4, BLUE), dot(83, 56, 2.4, PLUM),
        singing(19, 69), singing(81, 69), singing(50, 59, 1.25),
        *(at(x, y, fill("M0 0L-9-5V5ZM0 0L9-5V5Z", RED), dot(0, 0, 2.4, BRICK)) for x, y in ((20, 88), (50, 81), (80, 88))),
        note(20, 28, SKY, 1.2), note(48, 22, WHITE, 1.3), note(76, 26, PINK, 1.2),
    ),
    "binary-duet": (
        at(50, 54, line("M-46 0A46 26 0 1 0 46 0A46 26 0 1 0-46 0", CREAM, 1.8), turn=-32),
        burst(29, 66, 27, 20, 12, ORANGE), ball(29, 66, 19, GOLD, ORANGE), singing(30, 66, 1.15),
        burst(73, 35, 24, 17, 8, WHITE), ball(73, 35, 16, SKY, BLUE), singing(72, 35),
        line("M46 74Q58 74 60 66", GOLD, 4), line("M70 51Q70 62 62 65", SKY, 4), dot(61, 66, 4, WHITE),
        at(30, 20, fill("M0 12C-22-2-9-16 0-6C9-16 22-2 0 12Z", PINK), fill("M0 12C22-2 12-13 6-9C12-4 8 4 0 12Z", PLUM), turn=-14),
        note(76, 88, WHITE, 1.1, 10), note(89, 76, LEMON, 0.8, 16), glint(9, 30, 4),
    ),
    "diss-track": (
        fill("M52 6H90Q96 6 96 12V32Q96 38 90 38H76L62 50L65 38H52Q46 38 46 32V12Q46 6 52 6Z", WHITE),
        bolt(57, 22, 1.1, RED), burst(72, 22, 9, 4, 7, INK), line("M87 13V24", PLUM, 3.6), dot(87, 30, 2, PLUM),
        dot(38, 62, 33, CREAM), dot(38, 62, 31, INK), line("M13 56A26 26 0 0 1 32 37M63 68A26 26 0 0 1 44 87", SLATE, 1.6),
        ball(38, 62, 20, RED, BRICK), eye(30, 57, 4.2, 1), eye(46, 57, 4.2, 1), line("M24 50l11 5M52 50l-11 5", INK, 2.6),
        fill("M27 66Q38 69 51 64Q48 76 38 76Q30 75 27 66Z", WINE), fill("M35 70H46L50 84Q47 92 40 87Z", PINK), line("M41 72l3 10", PLUM, 1.2),
        flame(82, 90, 1.05, 10), glint(14, 18, 6, LEMON),
    ),
    "mosh-pit": (
        burst(50, 52, 44, 22, 9, RED), burst(50, 52, 30, 15, 9, GOLD), oval(50, 92, 44, 5, PINE),
        *(at(x, y, fill("M-9-13L-8-25L-3-17L1-28L5-17L11-23L10-11Z", hair), line("M-13 3L-24-3L-19-12M13 2L23 8L26-2M-5 13L-10 23M6 13L12 21", INK, 3.6),
             fill("M-15-7L-7-16L8-15L16-5L14 9L4 16L-10 13L-16 4Z", rock), fill("M8-15L16-5L14 9L4 16L-4 14L9 5Z", shade),
             dot(-9, 6, 2, shade), eye(-5, -4), eye(4, -4), line("M-9-9l6 2M8-9l-6 2", INK, 1.4), grin(0, 2), turn=turn, size=size)
          for x, y, turn, size, rock, shade, hair in ((52, 28, 12, 0.9, SAND, COPPER, SKY), (27, 66, -18, 1, SILVER, STEEL, PINK), (73, 67, 20, 0.95, LILAC, VIOLET, LIME))),
        star(12, 20, 6, WHITE), star(88, 22, 5), glint(50, 60, 7),
    ),
    "skip-a-track": (
        oval(50, 80, 47, 17, CREAM), oval(50, 79, 45, 15, INK), line("M14 79A36 11 0 0 0 50 90M86 79A36 11 0 0 0 50 68", SLATE, 1.3),
        oval(50, 79, 15, 5.4, PINK), oval(50, 79, 2, 1, INK), line("M14 70Q18 42 30 32", WHITE, 2.2), line("M22 68Q25 52 31 45", LEMON, 1.8),
        at(56, 28, fill("M-20-17L2 0L-20 17Z", GOLD), fill("M-20 17L2 0H-10Z", ORANGE), fill("M0-17L22 0L0 17Z", GOLD), fill("M0 17L22 0H10Z", ORANGE), box(22, -17, 6, 34, WHITE), turn=18),
        burst(84, 68, 15, 6, 8, RED), burst(84, 68, 8, 3.4, 8, WHITE), note(44, 62, SKY, 1.1, -70), line("M50 53h4l-4 4h4M57 56h3l-3 3h3", WHITE, 1), glint(12, 18, 6),
    ),
    "swan-song": (
        ball(64, 44, 30, ORANGE, RED), line("M6 90q6-5 12 0t12 0t12 0t12 0t12 0t12 0t12 0", SKY, 3),
        fill("M24 66C22 90 70 94 84 72L95 50L80 58C66 66 46 62 40 62Z", WHITE), fill("M38 84C56 90 76 84 84 72L95 50C80 76 60 84 38 84Z", SILVER),
        line("M31 70C24 52 48 44 44 28C42 19 34 18 30 22", WHITE, 10), dot(31, 22, 7, WHITE),
        fill("M27 16L13 10L24 22L12 21L27 27Z", GOLD), line("M29 20q3 3 6 0", INK, 1.4), fill("M33 25q3 5 0 6q-3-1 0-6Z", SKY),
        fill("M44 72C44 56 60 50 82 38L77 50L84 48L75 60L80 60C72 76 54 80 44 72Z", ICE), line("M54 68L72 54M58 73L72 65", SKY, 1.4),
        at(39, 47, fill("M0 0L-9-5V5ZM0 0L9-5V5Z", INK), dot(0, 0, 2.2, SLATE), turn=25), note(9, 44, LEMON, 1.1, -12), note(12, 64, WHITE, 0.7, -20), glint(54, 7, 5),
    ),
    "cover-version": (
        dot(66, 40, 30, INK), line("M70 17A23 23 0 0 1 89 36M70 23A17 17 0 0 1 83 36", SLATE, 1.4), dot(66, 40, 9, GOLD),
        at(42, 60, box(-32, -32, 64, 64, PINK, 3), fill("M24-32H32V32H24Z", PLUM), star(-2, 2, 29, GOLD),
           line("M-26-9L-3-7L22-9", INK, 2.4), dot(-13, -5, 9.4, INK), dot(9, -5, 9.4, INK), eye(-13, -5, 7, 2), eye(9, -5, 7, 2),
           line("M-22-18q8-7 15-1M3-19q8-6 15 1", BROWN, 4.4), oval(-2, 6, 5.4, 8, PEACH),
           fill("M-2 12C-10 8-14 20-26 11C-24 26-8 24-2 17C4 24 20 26 22 11C10 20 6 8-2 12Z", BROWN), turn=-9),
        note(86, 88, WHITE, 1.1, 10), glint(14, 14, 6, LEMON),
    ),
    "key-change": (
        fill("M6 94V78H28V64H50V50H72V36H94V94Z", WHITE), fill("M88 36H94V94H88Z", SAND), line("M28 78V94M50 64V94M72 50V94", STEEL, 1.2),
        box(23, 76, 10, 12, INK), box(45, 62, 10, 20, INK), box(67, 48, 10, 26, INK),
        at(36, 34, line("M-8 0H34M22 0V11M31 0V9", NAVY, 6.5), dot(-18, 0, 15, BLUE), ball(-18, 0, 10, SKY, ICE), note(-20, 5, NAVY, 0.8), turn=-26),
        fill("M73 30L71 14L78 20L83 10L88 20L95 14L93 30Z", RED), box(73, 28, 20, 4, BRICK), line("M8 70Q10 64 16 62M50 44Q54 36 62 34", WHITE, 2), glint(12, 14, 6),
    ),
    "curtain-call": (
        fill("M12 14H88V70Q82 78 75 70Q69 78 62 70Q56 78 50 70Q44 78 38 70Q31 78 25 70Q18 78 12 70Z", RED),
        fill("M22 14H27L25 70L20 73ZM37 14H41L38 70L34 73ZM52 14H55L50 70L47 73ZM65 14H69L66 73L62 70ZM79 14H88V70Q84 76 79 73Z", BRICK),
        line("M12 70Q18 78 25 70Q31 78 38 70Q44 78 50 70Q56 78 62 70Q69 78 75 70Q82 78 88 70", LEMON, 2.6),
        fill("M7 8H93V20Q79 34 64 20Q50 34 36 20Q21 34 7 20Z", WINE), box(4, 5, 92, 6, CREAM, 3), star(50, 17, 6),
        box(4, 90, 92, 6, BROWN), line("M41 77L38 86M59 77L63 86", INK, 4), oval(35, 87, 7, 3.2, NAVY), oval(66, 87, 7, 3.2, NAVY),
        both_sides(line("M5 36V56M17 82l-7-3M20 86H9", WHITE, 2.2)),
    ),
    "wall-of-sound": (
        both_sides(line("M11 34q-6 12 0 24M5 28q-7 18 0 36", WHITE, 2.2)),
        *(at(x, y, box(-12.5, -12.5, 25, 25, ink, 2.5), box(8.5, -12.5, 4, 25, shade), ball(-1.5, 0, 9, CREAM, SAND), dot(-1.5, 0, 6.6, INK), dot(-1.5, 0, 2.6, ink))
          for x, y, ink, shade in ((24, 80, BLUE, NAVY), (50, 80, PINK, PLUM), (76, 80, TEAL, PINE), (37, 54, RED, BRICK), (63, 54, BLUE, NAVY), (50, 28, TEAL, PINE))),
        box(6, 92, 88, 4, INK), line("M50 15V3", INK, 1.6), fill("M50 3L64 7L50 11Z", RED), bolt(26, 26, 1.2, NAVY, -30), bolt(76, 26, 1.2, NAVY, 40),
    ),
    "mirror-ball": (
        both_sides(fill("M50 54L2 26V40ZM50 54L4 84L14 94Z", LEMON), fill("M50 54L2 56V66Z", PINK)), line("M50 2V22", SILVER, 2.4), box(44, 18, 12, 6, GOLD),
        ball(50, 55, 33, SILVER, STEEL), fill("M34 33H50V43H30Z", WHITE), fill("M50 77H66L58 86H50Z", LILAC), fill("M19 43H30L28 55H17Z", SKY), fill("M72 55H83L81 67H70Z", PINK),
        line("M26 33H74M19 43H81M17 55H83M19 67H81M26 77H74M50 22V88M50 22C20 34 20 76 50 88C80 76 80 34 50 22", SLATE, 0.9),
        both_sides(fill("M28 46H48V53Q46 61 37 60Q29 59 28 46Z", INK)), line("M22 47H78", INK, 2.4), line("M33 50l4 5M57 50l4 5", SKY, 1.4), grin(50, 66, 1.5),
        glint(26, 28, 9), glint(84, 14, 6, LEMON), glint(74, 80, 6),
    ),
    "twin-neck": (
        at(50, 70, fill("M-28-20C-24-6-14-8-10-10H10C14-8 24-6 28-20C38-8 27 2 32 12C36 32-36 32-32 12C-27 2-38-8-28-20Z", PINK),
           fill("M28-20C38-8 27 2 32 12C34 22 20 27 4 27C32 18 18 4 28-20Z", PLUM), fill("M-22 0Q0-10 22 0L20 18Q0 24-20 18Z", CREAM),
           at(-11, -2, *_NECK, turn=-15), at(11, -2, *_NECK, turn=15), star(0, 19, 4.4)),
        bolt(50, 18, 1.2), note(9, 44, WHITE, 0.9, -14), note(88, 42, LEMON, 0.9, 14),
    ),
    "tribute-candle": (
        burst(50, 26, 26, 15, 10, LEMON), flame(50, 40, 1.35), line("M50 46V38", INK, 1.8),
        box(37, 44, 26, 42, CREAM, 3), box(57, 44, 6, 42, SAND), fill("M36 47Q36 42 41 43H60Q65 43 64 48V56q-3 4-5 0V52q-3-3-5 0V60q-3 5-6 0V52q-3-3-6 0v3q-3 4-6 0Z", WHITE),
        box(37, 66, 26, 7, INK, 0), star(48, 69.5, 7, PINK), line("M72 86C92 88 90 68 78 74", GOLD, 3.4), fill("M20 83H80Q76 95 50 95Q24 95 20 83Z", GOLD), fill("M66 83H80Q76 95 50 95Q64 92 66 83Z", ORANGE),
        at(17, 40, fill("M-4-6C-18-18-18 0-6 2ZM4-6C18-18 18 0 6 2Z", ICE), star(0, 0, 9), line("M-5-13a5 1.8 0 1 0 10 0a5 1.8 0 1 0-10 0", WHITE, 1.3), turn=-12), glint(84, 30, 7), glint(80, 54, 4, PINK),
    ),
    "pyro-rig": (
        flame(22, 64, 1.6, -14), flame(78, 64, 1.6, 14), flame(50, 60, 2.15),
        *(at(x, 70, fill("M-8-10H8L5 6H-5Z", SLATE), fill("M3-10H8L5 6H2Z", INK), box(-9, -12, 18, 4, SILVER), turn=turn) for x, turn in ((24, -14), (50, 0), (76, 14))),
        box(8, 74, 84, 16, INK, 2), *(fill(f"M{x} 88l7-12h7l-7 12Z", GOLD) for x in range(11, 80, 16)), both_sides(box(14, 90, 10, 5, STEEL)),
        star(8, 12, 4), star(32, 10, 3, WHITE), star(70, 8, 4, WHITE), star(93, 12, 3),
    ),
    "dance-dynamo": (
        line("M72 82C94 84 80 60 82 46", INK, 2.6), burst(82, 24, 18, 11, 10, LEMON), ball(82, 25, 10.5, WHITE, LEMON), box(77.5, 34, 9, 10, STEEL), bolt(82, 25, 0.7, ORANGE),
        box(6, 78, 70, 15, INK, 3), *(box(9 + 16.4 * n, 81, 14.6, 9, ink) for n, ink in enumerate((PINK, GOLD, TEAL, LILAC))),
        fill("M24 6H44L42 36L46 64H22L28 36Z", PINK), fill("M38 6H44L42 36L46 64H38Z", PLUM), fill("M26 64H41L52 72Q55 78 48 78H26Z", WHITE), box(26, 74, 27, 4, GOLD),
        fill("M42 6L62 26L56 46L42 40L49 28L36 18Z", PINK), at(49, 44, fill("M-7 0H7L17 7Q19 13 13 13H-7Z", WHITE), box(-7, 9, 25, 4, GOLD), turn=24), box(22, 3, 24, 6, GOLD),
        bolt(12, 64, 1.1, GOLD, -24), bolt(66, 68, 0.8, GOLD, 30), note(10, 34, WHITE, 1, -12),
    ),
    "cable-cutters": (
        line("M3 40C14 14 28 30 38 22M64 20C76 14 84 40 97 22", INK, 5), line("M38 22l5-5M38 22l6 0M64 20l-5-4M64 20l-5 3", ORANGE, 1.4),
        burst(51, 18, 16, 6, 8, GOLD), burst(51, 18, 8, 3, 8, WHITE), both_sides(at(48, 48, *_JAW, turn=-12)),
        ball(50, 48, 6.4, STEEL, SLATE), line("M47 48h6", INK, 1.5), note(12, 70, WHITE, 1, -30), note(86, 66, LEMON, 0.8, 140), glint(82, 8, 4), glint(20, 8, 4, LEMON),
    ),
    "crash-barrier": (
        *(part for x, ink, shade in ((24, PINK, PLUM), (50, GOLD, ORANGE), (76, TEAL, PINE)) for part in (
            box(x - 10, 42, 20, 40, shade, 8), ball(x, 30, 12, ink, shade), eye(x - 4, 28), eye(x + 4, 28), box(x - 4.5, 34, 9, 3.6, WHITE), line(f"M{x - 3} 19l-2-7M{x + 3} 19l2-7", ink, 2))),
        line("M10 92V54Q10 46 18 46H82Q90 46 90 54V92M10 82H90", SILVER, 4.4), line("M23 47V82M36 47V82M50 47V82M64 47V82M77 47V82", SILVER, 2.4), line("M3 93H18M82 93H97", STEEL, 4),
        box(22, 56, 56, 17, WHITE), *(fill(f"M{x} 73l8-17h8l-8 17Z", RED) for x in (23, 42, 61)),
        *(dot(x + side, 46, 3.6, ink) for x, ink in ((24, PINK), (50, GOLD), (76, TEAL)) for side in (-7, 7)),
    ),
    "hungry-theremin": (
        line("M72 46V8", SILVER, 3), dot(72, 7, 3.4, GOLD), line("M80 12q6 10 0 20M87 8q9 14 0 28", LIME, 2), line("M20 56H9Q2 61 9 66H20", SILVER, 2.8),
        line("M30 82L24 96M72 82L78 96", BROWN, 4.4), box(18, 42, 66, 42, ORANGE, 5), fill("M76 42H79Q84 42 84 47V79Q84 84 79 84H76Z", RUST),
        eye(36, 50, 6.4, -1), eye(58, 50, 6.4, -2), line("M29 42l13 4M65 42l-13 4", INK, 2.6),
        fill("M25 60H71Q70 80 48 80Q26 80 25 60Z", WINE), oval(52, 76, 11, 4, PINK), fill("M25 60l5 8l4-8l5 8l4-8l5 8l5-8l4 8l5-8l4 8l5-8Z", WHITE),
        at(30, 18, line("M6-5L21-7M7-1L23 0M7 3L21 7M2 6L10 13", WHITE, 4.4), box(-10, -8, 20, 16, WHITE, 6), box(-20, -9, 10, 18, PINK), box(12, -3.4, 4, 5.6, TAN, 0.5), turn=10), bolt(62, 22, 0.8, LIME, 80),
    ),
}
# fmt: on

if __name__ == "__main__":
    for name, parts in PICTURES.items():
        (FOLDER / f"{name}.svg").write_text(picture(*parts))
