/* A certificate of five in a row, as it stands in its file. Reading one proves nothing: checker.h
 * does that. docs/development/certificates.md defines the format.
 *
 * This folder shares no code with the prover or the rules. */
#pragma once

#include <glib.h>

#define CERTIFICATE_MAGIC "Sarrus proof 1\n"

enum {
  CERTIFICATE_MOST_MIB = 64, /* unpacked */
  CERTIFICATE_MOST_SIDE = 64,
  CERTIFICATE_MOST_STONES = 1000,
  CERTIFICATE_MOST_DEPTH = 500,
  CERTIFICATE_A1 = 20000, /* the number of column a and of row 1 */
};

/* What follows in the file. A greater number names an earlier lemma. */
typedef enum { CLAIM_FIVE, CLAIM_MIRROR, CLAIM_REPLIES, CLAIM_OPENING, CLAIM_KINDS } ClaimKind;

/* A cell of the sheet: the square of the board that the lemmas speak of. */
typedef struct {
  guint8 x, y;
} Site;

typedef struct {
  guint32 lemma;
  Site move;
  guint16 count; /* of the defences that it answers; 0 in the usual reply */
  guint32 first; /* of them in `defences` */
} Reply;

/* A lemma. */
typedef struct {
  guint8 kind;   /* ClaimKind */
  guint8 turn;   /* the direction of a five, the symmetry of a mirror, or an opening's radius */
  Site middle;   /* of a five; an opening's anchor */
  guint32 count; /* of its replies: the usual one first, or a mirror's model as the only one */
  guint32 first; /* of them in `replies` */
} Claim;

typedef struct {
  int x, y; /* on the sheet, or anywhere around it */
  int player;
} StartStone;

typedef struct {
  int size; /* 0 for the unbounded board */
  gboolean is_exact;
  int winner, to_move;    /* 0 for the first player, 1 for the second */
  int side, left, bottom; /* the sheet, where a1 is 0, 0 */
  GArray *stones;         /* StartStone, in the order of play */
  GArray *lemmas;         /* Claim; each refers to earlier ones only */
  GArray *replies;        /* Reply */
  GArray *defences;       /* Site */
  Reply root;             /* its move counts only if the winner is to move */
} Certificate;

Certificate *certificate_read(GBytes *file, GError **error);
void certificate_free(Certificate *certificate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Certificate, certificate_free)

static inline const Claim *certificate_lemma(const Certificate *certificate, guint index) {
  return &g_array_index(certificate->lemmas, Claim, index);
}

static inline const Reply *certificate_reply(const Certificate *certificate, const Claim *lemma,
                                             guint index) {
  return &g_array_index(certificate->replies, Reply, lemma->first + index);
}

static inline Site certificate_defence(const Certificate *certificate, const Reply *reply,
                                       guint index) {
  return g_array_index(certificate->defences, Site, reply->first + index);
}

/* Whether a cell goes along with the anchor of an opening. */
static inline gboolean certificate_is_carried(const Claim *opening, int x, int y) {
  return MAX(ABS(x - opening->middle.x), ABS(y - opening->middle.y)) <= opening->turn;
}

/* The image under a symmetry: 1 flips x, 2 flips y, and then 4 exchanges them. */
static inline void certificate_mirror(const Certificate *certificate, int symmetry, int *x,
                                      int *y) {
  int across = symmetry & 1 ? certificate->side - 1 - *x : *x;
  int up = symmetry & 2 ? certificate->side - 1 - *y : *y;
  *x = symmetry & 4 ? up : across;
  *y = symmetry & 4 ? across : up;
}
