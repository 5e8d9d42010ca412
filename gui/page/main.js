import { startArrows } from './board/arrows.js';
import { loadFigures } from './board/figures.js';
import { startMarks } from './board/marks.js';
import { startPieces } from './board/pieces.js';
import { startMoving } from './board/moving.js';
import { startPointer } from './board/pointer.js';
import { startPromotion } from './board/promotion.js';
import { startSquares } from './board/squares.js';
import { startNewGame } from './dialogs/new-game.js';
import { startOpen } from './dialogs/open.js';
import { startRules } from './dialogs/rules.js';
import { startSave } from './dialogs/save.js';
import { makeClosable } from './dom.js';
import { startKeys } from './keys.js';
import { startAnalysis } from './panels/analysis.js';
import { startControls } from './panels/controls.js';
import { startEditor } from './panels/editor.js';
import { startGuide } from './panels/guide.js';
import { startHeader } from './panels/header.js';
import { startLibrary } from './panels/library.js';
import { startMoves } from './panels/moves.js';
import { startPlot } from './panels/plot.js';
import { startPractice } from './panels/practice.js';
import { startReview } from './panels/review.js';
import { startSeats } from './panels/seats.js';
import { startStatus } from './panels/status.js';
import { startSummary } from './panels/summary.js';
import { connect } from './server.js';

await Promise.all([loadFigures(), connect()]);

startHeader();
startEditor();

startSquares();
startPieces();
startMarks();
startArrows();
startMoving();
startPointer();
startPromotion();

startSeats();
startStatus();
startSummary();
startGuide();
startMoves();
startControls();
startAnalysis();
startPlot();
startReview();
startPractice();
startLibrary();

startNewGame();
startOpen();
startRules();
startSave();
startKeys();

document.querySelectorAll('dialog').forEach(makeClosable);
document.body.classList.add('ready');
