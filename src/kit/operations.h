/* What a problem can do. Answers are the judge's exact output, final newline included. */
#ifndef KIT_OPERATIONS_H
#define KIT_OPERATIONS_H

#include "kit/case.h"

struct Order;
struct Scene;
struct Visitor;

/* Reads one case into an empty `c`. */
typedef void Read(Reader *reader, const Limits *limits, Case *c);
typedef void Write(const Case *c, const Limits *limits, Buffer *out);

/* `modulus` is as in <qipan/lattice.h>, and means nothing to a problem that counts no paths. */
typedef qipan_status Solve(const Case *c, uint64_t modulus, Buffer *answer);

/* Reads and solves a case that may be too large to hold, keeping only the things that a picture needs. */
typedef qipan_status Stream(Reader *reader, const Limits *limits, uint64_t modulus, Case *excerpt, Buffer *answer);

/* A slow method that shares nothing with Solve. */
typedef void Reference(const Case *c, Buffer *answer);

/* What a program with these mistakes prints. Bit i is entry i of the problem's list; see also MISSING_JUMP. */
typedef void Model(const Case *c, unsigned mistakes, Buffer *answer);

/* Draws one case. It need not be legal: the kit draws again. */
typedef void Generate(const struct Order *order, Case *c);

/* Offers small, pointed cases, the same ones every time. Those that are not legal are dropped. */
typedef void Probe(const Limits *limits, struct Visitor *visitor);

typedef void Explain(const Case *c, uint64_t modulus, const char *answer, struct Scene *scene);

#endif
