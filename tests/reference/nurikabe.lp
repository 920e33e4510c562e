% Nurikabe for clingo. The facts are size(Rows, Columns), clue(Cell, Number) with 0 for any size,
% and known(Cell, black) or known(Cell, white). A cell is (Row, Column).
#defined clue/2.
#defined known/2.

cell((R, C)) :- size(H, W), R = 0..H-1, C = 0..W-1.
step(0, 1; 1, 0; 0, -1; -1, 0).
beside((R, C), (R+DR, C+DC)) :- cell((R, C)), step(DR, DC), cell((R+DR, C+DC)).

% Only cells that an island could get to are grounded for it.
near(I, X) :- clue(I, 0), cell(X).
near((R0, C0), (R, C)) :- clue((R0, C0), N), R = R0-N+1..R0+N-1, C = C0-N+1..C0+N-1,
                          |R-R0| + |C-C0| < N, cell((R, C)).
may_own(I, X) :- near(I, X), not clue(X, _).

{ black(X) } :- cell(X), not clue(X, _).
:- known(X, black), not black(X).
:- known(X, white), black(X).
:- black((R, C)), black((R+1, C)), black((R, C+1)), black((R+1, C+1)).

owns(I, I) :- clue(I, _).
owns(I, Y) :- owns(I, X), beside(X, Y), may_own(I, Y), not black(Y).
:- owns(I, X), beside(X, Y), Y != I, not may_own(I, Y), not black(Y).
:- cell(X), not 1 { black(X); owns(I, X) } 1.
:- clue(I, N), N > 0, not N { owns(I, X) } N.

% The sea spreads from the first black cell in reading order.
next((R, C), (R, C+1)) :- cell((R, C)), cell((R, C+1)).
next((R, W-1), (R+1, 0)) :- size(H, W), R = 0..H-2.
black_before(Y) :- next(X, Y), black(X).
black_before(Y) :- next(X, Y), black_before(X).
sea(X) :- black(X), not black_before(X).
sea(Y) :- sea(X), beside(X, Y), black(Y).
:- black(X), not sea(X).

#show.
