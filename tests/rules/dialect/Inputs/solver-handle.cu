typedef struct cusolverDnContext *Solver;
void factor(Solver solver);
__global__ void kernel() {}
