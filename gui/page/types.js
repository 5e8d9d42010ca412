// The shapes of what the program sends (see gui/core/views/), and of what the page keeps for itself.
// A seat is a number from 0 to 3, a square is its name, and a time is in milliseconds.
// The routes call pieces `men`.

/** @typedef {{seat: number, kind: string, heading?: string, grey?: boolean, zombie?: boolean}} Piece */
/** @typedef {Record<string, Piece>} Pieces By square. */
/** @typedef {{from: string, to: string, promotion?: string, rook?: string}} Move Castling names its rook. */
/** @typedef {{from: string, to: string, seat: number}} SeatMove */
/** @typedef {{points: number, state: string}} Standing A seat is live, a zombie or dead. */
/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {string[]} seats Their names, which are also their colours.
 * @property {boolean} teams
 * @property {boolean} fen4 Whether its positions are FEN4s, with castling and without headings.
 * @property {boolean} houseRules Whether it takes any.
 * @property {boolean} points Whether places go by points, with grey pieces and zombies.
 * @property {Record<string, number>} worth By kind, the points for a capture.
 * @property {boolean} aggression Whether that option does anything.
 * @property {string[]} castling The squares of the rooks that may castle at the start.
 * @property {string[]} missing The squares that are not part of the board.
 * @property {Pieces} start
 */

/**
 * @typedef {object} Setup
 * @property {Variant[]} variants
 * @property {string[]} engines
 * @property {Record<string, [number, number][]>} reach For each kind, where it can go in one quadrant.
 * @property {number} maxUploadBytes
 * @property {number} maxNesting
 */

/** @typedef {{engine: number | null, level: number, aggression: number}} Player A person has no engine. */
/** @typedef {{base: number, increment: number}} TimeControl */

/**
 * @typedef {object} Game
 * @property {number} id Changes when another game is put on the board.
 * @property {string} variant
 * @property {string} houseRules The words of those that are not the defaults.
 * @property {boolean} setUp Whether it began from another position than the array.
 * @property {{name: string, value: string}[]} tags
 * @property {string} result
 * @property {'play' | 'analyse'} mode
 * @property {Player[]} players
 * @property {string[]} names
 * @property {TimeControl | null} clock
 * @property {number} moveTime
 * @property {number} live The node that play has reached.
 * @property {boolean} over
 * @property {boolean} paused
 * @property {boolean} hurried Whether the engines move at once, since no person is left.
 * @property {Elimination[]} eliminations Up to the live node.
 * @property {boolean} canTakeBack
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string} notice What has gone wrong, if anything.
 */

/**
 * @typedef {object} TreeNode
 * @property {number[]} children The first continues the line.
 * @property {string} text
 * @property {number} seat
 * @property {number} round
 * @property {number[]} [nags]
 * @property {string} [comment]
 * @property {string} [before] A comment that opens a variation.
 * @property {string} [result] Of a line that has ceased to be the main one.
 * @property {Score} [score] What the mover said of it.
 * @property {number[]} [shares] From a review, in thousandths.
 * @property {{text: string} | Move & {text: string}} [better] From a review, as are the next two. `resign` has no squares.
 * @property {string} [why]
 * @property {LineMove[]} [refutation]
 */

/** @typedef {{ply: number, round: number, seat: number, cause: string, zombie: boolean, by: number, checker: number | null, heir: number | null}} Elimination */
/** @typedef {{ply: number, by: number, square: string, points: number, man: Piece}} Capture */
/** @typedef {{won: boolean, seats: number[], places: number[], points: number[], reason: string}} Outcome `seats` came first. */

/**
 * @typedef {object} Position
 * @property {number} node
 * @property {number | null} parent
 * @property {number} ply
 * @property {string} fen
 * @property {Pieces} men
 * @property {number} turn
 * @property {string[]} castling The squares of the rooks that may still castle.
 * @property {Capture[]} captures
 * @property {Standing[]} standings
 * @property {number[]} alive Without zombies.
 * @property {number[]} checked
 * @property {number[]} checkmated Those who will be out when their turn comes.
 * @property {Move[]} legal Empty unless a person may move now.
 * @property {SeatMove[]} last The last move of each seat, the latest first.
 * @property {Elimination[]} eliminations
 * @property {Outcome | null} outcome
 * @property {boolean} canClaim Whether a person would win by resigning now.
 * @property {Move | null} hint
 * @property {boolean} hintResigns
 */

/** @typedef {{remaining: number[], running: number | null, at: number}} Clocks */
/** @typedef {SeatMove & {text: string}} LineMove */
/** @typedef {{depth: number, cp?: number, mate?: number, shares: number[]}} Score */
/** @typedef {Score & {moves: LineMove[], resigns: boolean}} Line */
/** @typedef {{why: string, move?: Move}} Harm What a line does to the side that starts it, and the move that hurts. */

/**
 * @typedef {object} Analysis
 * @property {boolean} on
 * @property {number} engine
 * @property {number} count How many lines are wanted.
 * @property {Line[]} lines
 * @property {number} turn The seat that the lines are for.
 * @property {boolean} threat Whether they follow a pass by the seat to move.
 * @property {{before: number, after: number, harm?: Harm} | null} pass What that does to its side's share.
 * @property {boolean} finished
 * @property {number[]} decliners Of a draw that was offered in this position.
 * @property {number} nps
 * @property {string} error
 */

/** @typedef {{moves: number, accuracy: number, faults: number[]}} SeatSummary The least grave first. */
/** @typedef {{running: boolean, done: number, total: number, error: string}} Review */
/** @typedef {{name: string, games: {title: string, bad: boolean}[], chosen: number | null, last: number}} Library */
/** @typedef {{reviewed: number, positions: number}} Coverage How far a review has come along the main line. */

/**
 * @typedef {object} Practice An exercise, on a board that stands in for the game's.
 * @property {string} name Of the file of puzzles.
 * @property {number} index
 * @property {number} count
 * @property {'asking' | 'judging' | 'wrong' | 'right' | 'shown'} stage
 * @property {number} seat
 * @property {number} node The position that it is about.
 * @property {string} theme Of a puzzle.
 * @property {Move & {text: string, verdict: string}} [mistake] What was played in the game.
 * @property {string} [tried]
 * @property {Harm} [harm] Of a wrong try.
 * @property {string} [solution] Only once it is found or shown, as is the next.
 * @property {string} [why] What a puzzle's solution wins, or what is wrong with the mistake.
 */

/**
 * @typedef {object} Draft A position in the editor.
 * @property {string} variant
 * @property {Pieces} men
 * @property {number} turn
 * @property {string} houseRules
 * @property {string[]} castling
 * @property {Standing[]} [standings] A set-up from an earlier release has none.
 * @property {string} [fen] With the rights and counters of the position, until a piece is changed.
 * @property {Partial<Draft>} [otherBoard] What was set up before the variant changed the board.
 * @property {boolean} edited Whether it differs from the position that it was taken from.
 * @property {Piece | 'move' | 'erase'} tool
 */

/**
 * @typedef {object} State
 * @property {Setup} setup
 * @property {Game} game
 * @property {Record<number, TreeNode>} tree By node; the root is 0.
 * @property {Position} position
 * @property {Clocks | null} clocks
 * @property {Analysis} analysis
 * @property {Review} review
 * @property {SeatSummary[]} summary
 * @property {Coverage} coverage
 * @property {Library} library
 * @property {Practice | null} practice
 * @property {string} absence Why the program cannot be reached. This and the rest belong to the page.
 * @property {number} bottom The seat that the board is turned to.
 * @property {Draft | null} draft
 * @property {string | null} selected
 * @property {Move & {node: number} | null} premove With the position in which it was made.
 * @property {Move[]} drawings
 * @property {Piece | null} pointed
 */

export {};
