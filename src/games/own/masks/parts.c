#include "games/own/masks/parts.h"

void future_find(const Layout *layout, const Masks *masks, Future *future) {
  Masks could = *masks;
  Bits grown = 0, live = 0;
  do {
    grown = 0;
    for (guint i = 0; i < layout->endings.from; i++) {
      const Shape *shape = &layout->shapes[i];
      Bits fits = future->fits[i] = shape_fits(shape, &could);
      for (const Spot *put = shape->puts; put < shape->puts + shape->put_count; put++) {
        grown |= fits << put->offset & ~could.planes[put->plane];
        could.planes[put->plane] |= fits << put->offset;
      }
    }
  } while (grown && layout->may_enable);
  for (guint i = 0; i < layout->endings.to; i++) {
    if (i >= layout->endings.from)
      future->fits[i] = shape_fits(&layout->shapes[i], &could);
    live |= bits_spread(future->fits[i], layout->shapes[i].needed);
  }
  future->live = live;
}

guint future_split(const Layout *layout, const Future *future, Bits *parts) {
  guint count = 0;
  for (Bits rest = future->live; rest; rest &= ~parts[count++]) {
    Bits part = rest & -rest;
    for (Bits before = 0; part != before && part != rest;) {
      before = part;
      for (guint i = 0; i < layout->endings.from; i++) {
        Bits cells = layout->shapes[i].cells;
        part |= bits_spread(future->fits[i] & bits_touching(part, cells), cells) & rest;
      }
    }
    parts[count] = part;
  }
  return count;
}

/* The rectangle that is brought to the first cell of the board and turned there. */
typedef struct {
  int first, width, height;
} Frame;

static inline Frame frame_of(const Layout *layout, Bits area) {
  if (!layout->is_borderless || !area)
    return (Frame){0, layout->width, layout->height};
  int left = 0, right = layout->width - 1;
  while (!(area & layout->first_column << left))
    left++;
  while (!(area & layout->first_column << right))
    right--;
  int top = (int)((guint)bits_first(area) / (guint)layout->width);
  int bottom = (int)((guint)bits_last(area) / (guint)layout->width);
  return (Frame){top * layout->width + left, right - left + 1, bottom - top + 1};
}

/* How far the image of a frame lies from the first cell; below 0 if it cannot be turned. */
static inline int image_shift(const Layout *layout, const Turning *turning, Frame frame) {
  int right = turning->width - frame.width, down = turning->height - frame.height;
  if (right < 0 || down < 0)
    return -1;
  right = turning->turn & TURN_MIRRORS ? right : 0;
  down = turning->turn & TURN_UPENDS ? down : 0;
  return turning->turn & TURN_TRANSPOSES ? right * layout->width + down
                                         : down * layout->width + right;
}

static inline Bits image_of(const Turning *turning, Bits bits, int shift) {
  Bits image = 0;
  for (guint byte = 0; bits; byte++, bits >>= 8)
    image |= turning->images[byte][bits & 0xFF];
  return image >> shift;
}

gboolean part_key(const Layout *layout, const Masks *masks, Bits area, Masks *key) {
  Frame frame = frame_of(layout, area);
  Masks own = {0};
  gboolean is_own_twin = FALSE;
  for (guint plane = 0; plane < layout->plane_count; plane++)
    own.planes[plane] = (masks->planes[plane] & area) >> frame.first;
  *key = own;
  for (guint i = 0; i < layout->turning_count; i++) {
    const Turning *turning = &layout->turnings[i];
    int shift = image_shift(layout, turning, frame);
    if (shift < 0)
      continue;
    gboolean is_less = FALSE;
    guint plane = 0;
    for (; plane < layout->plane_count; plane++) {
      Bits image = image_of(turning, own.planes[plane], shift);
      if (!is_less && image > key->planes[plane])
        break;
      is_less |= image < key->planes[plane];
      key->planes[plane] = image;
    }
    is_own_twin |= !is_less && plane == layout->plane_count;
  }
  return is_own_twin;
}

static gboolean is_undone_by_itself(guint turn) {
  return turn < TURN_TRANSPOSES || !(turn & TURN_MIRRORS) == !(turn & TURN_UPENDS);
}

static gboolean answers(const Layout *layout, const Masks *masks, const Future *future, Bits area,
                        const Turning *turning) {
  Frame frame = frame_of(layout, area);
  int shift = image_shift(layout, turning, frame);
  if (shift < 0 || !is_undone_by_itself(turning->turn))
    return FALSE;
  for (guint plane = 0; plane < layout->plane_count; plane++) {
    Bits own = (masks->planes[plane] & area) >> frame.first;
    if (image_of(turning, own, shift) != own)
      return FALSE;
  }
  for (guint i = 0; i < layout->endings.from; i++) {
    const Shape *shape = &layout->shapes[i];
    for (Bits anchors = future->fits[i]; anchors; anchors &= anchors - 1) {
      Bits written = (shape->written << bits_first(anchors) & area) >> frame.first;
      Bits cells = (shape->cells << bits_first(anchors) & area) >> frame.first;
      if (image_of(turning, written, shift) & cells)
        return FALSE;
    }
  }
  return TRUE;
}

gboolean part_is_answered(const Layout *layout, const Masks *masks, const Future *future,
                          Bits area) {
  for (guint i = 0; i < layout->turning_count; i++)
    if (answers(layout, masks, future, area, &layout->turnings[i]))
      return TRUE;
  return FALSE;
}
