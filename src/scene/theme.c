#include "scene/theme.h"

/* Blue and orange stay apart for every common kind of colour blindness. */
static const guint32 colours[INK_COUNT][THEME_COUNT] = {
    [INK_TEXT] = {0x232328ff, 0xf2f2f4ff},         [INK_MUTED] = {0x6b6b74ff, 0xa8a8b2ff},
    [INK_FAINT] = {0xb9b9c0ff, 0x686870ff},        [INK_RULE] = {0xcacad0ff, 0x53535aff},
    [INK_PAPER] = {0xffffffff, 0x343438ff},        [INK_SHADE] = {0x23232812, 0xffffff17},
    [INK_ACCENT] = {0x2f7bd9ff, 0x3584e4ff},       [INK_ON_ACCENT] = {0xffffffff, 0xffffffff},
    [INK_FAILURE] = {0xb5323cff, 0xf58a90ff},      [INK_MARK] = {0x1a7f4bff, 0x6fdc9bff},
    [INK_FIRST] = {0x1a5fb4ff, 0x8cbcf8ff},        [INK_FIRST_GHOST] = {0xa9c0deff, 0x58769cff},
    [INK_FIRST_TINT] = {0xdfebfbff, 0x2a4160ff},   [INK_SECOND] = {0xad4d06ff, 0xffb573ff},
    [INK_SECOND_GHOST] = {0xe2bd9fff, 0x96714fff}, [INK_SECOND_TINT] = {0xfdebd8ff, 0x573b22ff},
};

Colour theme_colour(Theme theme, Ink ink) {
  guint32 rgba = colours[ink][theme];
  return (Colour){(rgba >> 24) / 255.0, (rgba >> 16 & 0xff) / 255.0, (rgba >> 8 & 0xff) / 255.0,
                  (rgba & 0xff) / 255.0};
}
