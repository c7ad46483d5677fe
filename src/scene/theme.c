#include "scene/theme.h"

/* Blue and orange stay apart for every common kind of colour blindness. In one ink both players
 * are black, so a figure tells them apart by shape; only their tints differ. */
static const guint32 colours[INK_COUNT][THEME_COUNT] = {
    [INK_TEXT] = {0x232328ff, 0xf2f2f4ff, 0x000000ff},
    [INK_MUTED] = {0x62626bff, 0xb9b9c2ff, 0x4d4d4dff},
    [INK_FAINT] = {0xb9b9c0ff, 0x686870ff, 0xa0a0a0ff},
    [INK_RULE] = {0xcacad0ff, 0x53535aff, 0x999999ff},
    [INK_PAPER] = {0xffffffff, 0x343438ff, 0xffffffff},
    [INK_SHADE] = {0x23232812, 0xffffff17, 0x00000014},
    [INK_ACCENT] = {0x1a68c8ff, 0x78aeedff, 0x000000ff},
    [INK_ON_ACCENT] = {0xffffffff, 0x14141aff, 0xffffffff},
    [INK_FAILURE] = {0xb5323cff, 0xf58a90ff, 0x000000ff},
    [INK_MARK] = {0x187846ff, 0x6fdc9bff, 0x000000ff},
    [INK_MARK_TINT] = {0xbfe3cdff, 0x2f5c44ff, 0xc4c4c4ff},
    [INK_FIRST] = {0x1a5fb4ff, 0x8cbcf8ff, 0x000000ff},
    [INK_FIRST_GHOST] = {0xa9c0deff, 0x58769cff, 0x8c8c8cff},
    [INK_FIRST_TINT] = {0xdfebfbff, 0x2a4160ff, 0xd9d9d9ff},
    [INK_SECOND] = {0xa34805ff, 0xffb573ff, 0x000000ff},
    [INK_SECOND_GHOST] = {0xe2bd9fff, 0x96714fff, 0x8c8c8cff},
    [INK_SECOND_TINT] = {0xfdebd8ff, 0x573b22ff, 0xf4f4f4ff},
};

Colour theme_colour(Theme theme, Ink ink) {
  guint32 rgba = colours[ink][theme];
  return (Colour){(rgba >> 24) / 255.0, (rgba >> 16 & 0xff) / 255.0, (rgba >> 8 & 0xff) / 255.0,
                  (rgba & 0xff) / 255.0};
}
