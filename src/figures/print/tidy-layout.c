#include "figures/print/tidy-layout.h"

typedef struct Slot Slot;

struct Slot {
  Slot *parent, *first, *last;
  Slot *thread;   /* where an outline goes on below a leaf */
  Slot *ancestor; /* the subtree whose far outline last held this node */
  double half;
  double place;         /* among its siblings */
  double offset;        /* of all that lies below it */
  double shift, change; /* moves of the siblings before it, still to be made */
};

/* A walk down one side of a subtree. */
typedef struct {
  Slot *slot;
  double offset;
} Outline;

static Slot *next_near(const Slot *slot) {
  return slot->first ? slot->first : slot->thread;
}

static Slot *next_far(const Slot *slot) {
  return slot->last ? slot->last : slot->thread;
}

static void descend(Outline *outline, Slot *next) {
  g_assert(next);
  outline->offset += outline->slot->offset;
  outline->slot = next;
}

static void join(Outline shorter, Outline longer, Slot *next) {
  shorter.slot->thread = next;
  shorter.slot->offset = longer.offset + longer.slot->offset - shorter.offset;
}

static void push_apart(Slot *earlier, Slot *later, double by) {
  double each = by / (double)(later - earlier);
  earlier->change += each;
  later->change -= each;
  later->shift += by;
  later->place += by;
  later->offset += by;
}

/* Moves a subtree clear of those before it. Returns the sibling that now reaches deepest. */
static Slot *clear_earlier(Slot *top, Slot *deepest) {
  Outline their_near = {top->parent->first}, their_far = {top - 1}, near = {top}, far = {top};
  while (next_far(their_far.slot) && next_near(near.slot)) {
    descend(&their_near, next_near(their_near.slot));
    descend(&their_far, next_far(their_far.slot));
    descend(&near, next_near(near.slot));
    descend(&far, next_far(far.slot));
    far.slot->ancestor = top;
    double overlap = their_far.slot->place + their_far.offset + their_far.slot->half -
                     (near.slot->place + near.offset - near.slot->half);
    if (overlap <= 0)
      continue;
    Slot *blocker = their_far.slot->ancestor;
    push_apart(blocker && blocker->parent == top->parent ? blocker : deepest, top, overlap);
    near.offset += overlap;
    far.offset += overlap;
  }
  if (next_far(their_far.slot) && !next_far(far.slot))
    join(far, their_far, next_far(their_far.slot));
  if (!next_near(near.slot) || next_near(their_near.slot))
    return deepest;
  join(their_near, near, next_near(near.slot));
  return top;
}

/* Each child comes centred on its own children. */
static void place_children(Slot *parent) {
  Slot *deepest = parent->first;
  for (Slot *child = parent->first + 1; child <= parent->last; child++) {
    double place = child[-1].place + child[-1].half + child->half;
    child->offset = place - child->place;
    child->place = place;
    deepest = clear_earlier(child, deepest);
  }
  double shift = 0, change = 0;
  for (Slot *child = parent->last; child >= parent->first; child--) {
    child->place += shift;
    child->offset += shift;
    change += child->change;
    shift += child->shift + change;
  }
  parent->place = (parent->first->place + parent->last->place) / 2;
}

double tidy_layout(TidyNode *nodes, guint count) {
  g_autofree Slot *slots = g_new0(Slot, count);
  for (guint i = count; i-- > 0;) {
    slots[i].half = nodes[i].breadth / 2;
    if (nodes[i].n_children == 0)
      continue;
    slots[i].first = &slots[nodes[i].first_child];
    slots[i].last = slots[i].first + nodes[i].n_children - 1;
    for (Slot *child = slots[i].first; child <= slots[i].last; child++)
      child->parent = &slots[i];
    place_children(&slots[i]);
  }
  double least = G_MAXDOUBLE, most = -G_MAXDOUBLE;
  for (guint i = 0; i < count; i++) {
    double inherited = slots[i].parent ? slots[i].parent->offset : 0;
    slots[i].offset += inherited;
    nodes[i].centre = slots[i].place + inherited;
    least = MIN(least, nodes[i].centre - slots[i].half);
    most = MAX(most, nodes[i].centre + slots[i].half);
  }
  for (guint i = 0; i < count; i++)
    nodes[i].centre -= least;
  return most - least;
}
