#include "app/panes/panes-plan.h"

/* The board is the largest thing on screen: each side panel takes this share, within limits. */
#define SIDE_SHARE 0.245
#define LONE_SIDE_SHARE 0.3
#define BENEATH_SHARE 0.36
enum { LEAST_SIDE = 232, MOST_SIDE = 400, ROOMY_CENTER = 420, ROOMY_CENTER_HEIGHT = 380 };
/* At its least height the middle is mostly controls, and its board too small to play on. */
enum { BOARD_HEADROOM = 90 };
/* Even a low panel beneath the middle keeps its buttons and a few lines in sight. */
enum { LEAST_BENEATH = 160 };

static int least_width(const PanesNeeds *needs, GtkPackType side) {
  return MAX(needs->sides[side].least_width, (int)(needs->text_scale * LEAST_SIDE));
}

static int liked_width(const PanesNeeds *needs, GtkPackType side, double share) {
  int liked = needs->sides[side].chosen_width;
  if (!liked)
    liked = (int)MIN(share * needs->width, needs->text_scale * MOST_SIDE);
  return MAX(liked, least_width(needs, side));
}

static PanesPlan beside(const PanesNeeds *needs, const int widths[2]) {
  int start = widths[GTK_PACK_START], end = widths[GTK_PACK_END], height = needs->height;
  return (PanesPlan){{start, 0, needs->width - start - end, height},
                     {{0, 0, start, height}, {needs->width - end, 0, end, height}}};
}

static PanesPlan in_one_column(const PanesNeeds *needs, GtkPackType side) {
  GtkAllocation whole = {0, 0, needs->width, needs->height};
  int spare = needs->height - MAX(needs->least_height + BOARD_HEADROOM, ROOMY_CENTER_HEIGHT);
  int least =
      MAX(needs->sides[side].least_height, needs->was_asked_for ? LEAST_SIDE : LEAST_BENEATH);
  PanesPlan plan = {0};
  if (least <= spare) {
    int height = CLAMP((int)(BENEATH_SHARE * needs->height), least, spare);
    plan.center = (GtkAllocation){0, 0, whole.width, whole.height - height};
    plan.sides[side] = (GtkAllocation){0, plan.center.height, whole.width, height};
  } else if (needs->was_asked_for) {
    plan.sides[side] = whole;
  } else {
    plan.center = whole;
  }
  return plan;
}

PanesPlan panes_plan(const PanesNeeds *needs) {
  GtkPackType side =
      needs->sides[needs->preferred].is_wanted ? needs->preferred : !needs->preferred;
  GtkPackType other = !side;
  int spare = needs->width - MAX(needs->least_width, ROOMY_CENTER), widths[2] = {0};
  if (!needs->sides[side].is_wanted)
    return beside(needs, widths);
  if (least_width(needs, side) > spare)
    return in_one_column(needs, side);
  int for_both = MIN(spare, needs->width - needs->roomy_width);
  if (needs->sides[other].is_wanted &&
      least_width(needs, side) + least_width(needs, other) <= for_both) {
    widths[side] = MIN(liked_width(needs, side, SIDE_SHARE), for_both - least_width(needs, other));
    widths[other] = MIN(liked_width(needs, other, SIDE_SHARE), for_both - widths[side]);
  } else {
    widths[side] = CLAMP(for_both, least_width(needs, side),
                         MIN(liked_width(needs, side, LONE_SIDE_SHARE), spare));
  }
  return beside(needs, widths);
}
