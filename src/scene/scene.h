/* A picture as data: shapes and text in painting order, and the targets that a person can point
 * at. The screen and every export paint the same scene.
 *
 * A scene holds no Pango or cairo object, so it may be built on one thread and painted on another.
 */
#pragma once

#include "scene/text.h"

typedef struct {
  Ink fill, stroke;
  double width; /* of the stroke */
  gboolean dashed;
} Pen;

static inline Pen pen_fill(Ink ink) {
  return (Pen){.fill = ink};
}

static inline Pen pen_line(Ink ink, double width) {
  return (Pen){.stroke = ink, .width = width};
}

typedef enum {
  SHAPE_BOX,     /* `box`, with corners of `radius`; a circle is a box that is all corners */
  SHAPE_LINE,    /* through `points` */
  SHAPE_POLYGON, /* the same, closed */
  SHAPE_CURVE,   /* from the first of `points`, a cubic Bézier segment for each three more */
  SHAPE_TEXT,    /* `text` in `style` at the corner of `box` */
} ShapeKind;

typedef struct {
  ShapeKind kind;
  Pen pen;
  Rect box;
  double radius;
  Point *points;
  guint n_points;
  char *text;
  TextStyle style;
} Shape;

enum { TARGET_NONE = -1 };

/* Something to click, focus and hear. The scene does not interpret the numbers. */
typedef struct {
  Rect box;
  double radius;  /* of the focus ring's corners */
  gint32 move;    /* the move that it stands for, or TARGET_NONE */
  gint64 item;    /* anything else that it stands for, or TARGET_NONE */
  char *name;     /* for a screen reader and the tooltip */
  char *shortcut; /* the characters that a person types to activate it, or NULL */
} Target;

/* A part of a board that has a name and can carry a mark: a cell, card, road or heap. */
typedef struct {
  Rect box;
  char *name;
} Place;

typedef struct {
  Rect frame; /* the room that the figure asks for; all its ink is inside */
  Typeface face;
  GArray *shapes;  /* Shape */
  GArray *targets; /* Target; later ones lie above earlier ones */
  GArray *places;  /* Place */
} Scene;

Scene *scene_new(Typeface face);
void scene_free(Scene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scene, scene_free)

void scene_box(Scene *scene, Rect box, double radius, Pen pen);
void scene_circle(Scene *scene, Point centre, double radius, Pen pen);
void scene_line(Scene *scene, Point from, Point to, Pen pen);
/* `kind` is SHAPE_LINE, SHAPE_POLYGON or SHAPE_CURVE. */
void scene_path(Scene *scene, ShapeKind kind, const Point *points, guint n_points, Pen pen);
/* See text.h for what `at` means. */
void scene_text(Scene *scene, Point at, TextStyle style, const char *text);
void scene_printf(Scene *scene, Point at, TextStyle style, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
/* Takes the target's strings. */
void scene_target(Scene *scene, Target target);

void scene_name_place(Scene *scene, Rect box, const char *name);
/* In either letter case; NULL if there is none. */
const Place *scene_find_place(const Scene *scene, const char *name);

/* Copies the shapes and targets of `part`, scaled, with the corner of its frame at `corner`. */
void scene_place(Scene *scene, const Scene *part, Point corner, double scale);

/* For a figure that is shown small: raises type below `least` towards it, by no more than the
 * figures leave room for. */
void scene_enlarge_small_type(Scene *scene, double least);

/* For a thumbnail: removes type below `least`. */
void scene_drop_small_type(Scene *scene, double least);

/* The least box around all that is painted. */
Rect scene_ink(const Scene *scene);
Rect shape_ink(const Scene *scene, const Shape *shape);

/* The topmost target at a point, or NULL. */
const Target *scene_target_at(const Scene *scene, Point point);
