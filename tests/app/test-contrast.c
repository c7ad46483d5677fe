/* The inks on screen against the ratios of WCAG 2: 4.5 to 1 for text, and 3 to 1 for lines. */
#include <math.h>

#include "scene/contrast.h"

/* The window and its side panels, in libadwaita's light and dark styles. */
static const Colour grounds[][2] = {
    [THEME_LIGHT] = {{0.98, 0.98, 0.98, 1}, {0.94, 0.94, 0.94, 1}},
    [THEME_DARK] = {{0.14, 0.14, 0.14, 1}, {0.18, 0.18, 0.18, 1}},
};

static double linear(double channel) {
  return channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4);
}

static double luminance(Colour colour) {
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

static Colour over(Colour top, Colour ground) {
  double rest = 1 - top.alpha;
  return (Colour){top.red * top.alpha + ground.red * rest,
                  top.green * top.alpha + ground.green * rest,
                  top.blue * top.alpha + ground.blue * rest, 1};
}

static void assert_contrast(Ink ink, Ink fill, double least) {
  for (Theme theme = THEME_LIGHT; theme <= THEME_DARK; theme++)
    for (gsize i = 0; i < G_N_ELEMENTS(grounds[theme]); i++) {
      double a = luminance(theme_colour(theme, ink)) + 0.05;
      double b = luminance(over(theme_colour(theme, fill), grounds[theme][i])) + 0.05;
      double ratio = MAX(a, b) / MIN(a, b);
      if (ratio < least)
        g_test_fail_printf("Ink %d on %d in theme %d has only %.2f", ink, fill, theme, ratio);
    }
}

static void test_text(void) {
  static const Ink inks[] = {INK_TEXT,   INK_MUTED,   INK_ACCENT, INK_FIRST,
                             INK_SECOND, INK_FAILURE, INK_MARK};
  static const Ink pairs[][2] = {
      {INK_TEXT, INK_SHADE},       {INK_MUTED, INK_SHADE},        {INK_FIRST, INK_SHADE},
      {INK_SECOND, INK_SHADE},     {INK_TEXT, INK_FIRST_TINT},    {INK_MUTED, INK_FIRST_TINT},
      {INK_FIRST, INK_FIRST_TINT}, {INK_TEXT, INK_SECOND_TINT},   {INK_MUTED, INK_SECOND_TINT},
      {INK_ON_ACCENT, INK_ACCENT}, {INK_SECOND, INK_SECOND_TINT},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(inks); i++) {
    assert_contrast(inks[i], INK_NONE, 4.5);
    assert_contrast(inks[i], INK_PAPER, 4.5);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++)
    assert_contrast(pairs[i][0], pairs[i][1], 4.5);
}

static void test_high_contrast(void) {
  g_autoptr(Scene) scene = scene_new(TYPEFACE_SANS);
  scene_text(scene, (Point){0}, (TextStyle){12, INK_MUTED}, "m");
  scene_text(scene, (Point){0}, (TextStyle){12, INK_FAINT}, "7");
  scene_line(scene, (Point){0}, (Point){9, 0}, pen_line(INK_RULE, 1));
  scene_box(scene, (Rect){0, 0, 9, 9}, 0, pen_fill(INK_FIRST_TINT));
  scene_raise_contrast(scene);
  const Shape *shapes = &g_array_index(scene->shapes, Shape, 0);
  assert_contrast(shapes[0].style.ink, INK_PAPER, 7);
  assert_contrast(shapes[1].style.ink, INK_PAPER, 4.5);
  assert_contrast(shapes[2].pen.stroke, INK_PAPER, 3);
  assert_contrast(shapes[3].pen.stroke, INK_NONE, 3);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/contrast/text", test_text);
  g_test_add_func("/contrast/high", test_high_contrast);
  return g_test_run();
}
