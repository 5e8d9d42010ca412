// The JavaScript halves of host.cc and green_threads.cc, which Emscripten links into each program.

/* global addToLibrary, Module, HEAPU8, HEAPU32, answerHostCall, turns */
/* global _ReserveHostAnswer, _EndHostCall, _RunThreads */

addToLibrary({
  $answerHostCall__deps: ['ReserveHostAnswer', 'EndHostCall'],
  $answerHostCall: (call, succeeded, answer = '') => {
    if (Array.isArray(answer)) answer = answer.map((text) => `${text}\0`).join('');
    const bytes = typeof answer === 'string' ? new TextEncoder().encode(answer) : answer;
    const place = _ReserveHostAnswer(call, bytes.length); // First, since the memory may grow.
    HEAPU8.set(bytes, place);
    _EndHostCall(call, succeeded);
  },

  CallHost__deps: ['$answerHostCall'],
  CallHost__proxy: 'sync',
  CallHost: (texts, count, call) => {
    const args = Array.from({ length: count }, (_, index) => {
      const [start, size] = HEAPU32.subarray(texts / 4 + 2 * index);
      return new TextDecoder().decode(HEAPU8.slice(start, start + size));
    });
    const name = args.shift();
    if (!call) return void Module['host'][name](...args);
    new Promise((resolve) => resolve(Module['host'][name](...args))).then(
      (answer) => answerHostCall(call, true, answer),
      (error) => answerHostCall(call, false, error.message || error.name),
    );
  },

  $turns: { timer: 0, isDue: false, channel: null },

  ScheduleTurns__deps: ['$turns', 'RunThreads'],
  ScheduleTurns: (milliseconds) => {
    if (turns.isDue) return;
    const run = () => {
      turns.isDue = false;
      _RunThreads();
    };
    clearTimeout(turns.timer);
    turns.isDue = milliseconds <= 0;
    if (!turns.isDue) {
      turns.timer = setTimeout(run, milliseconds);
    } else if (globalThis.setImmediate) {
      globalThis.setImmediate(run);
    } else {
      // A browser would stretch a timeout of 0 to 4 ms.
      turns.channel ??= new MessageChannel();
      turns.channel.port1.onmessage = run;
      turns.channel.port2.postMessage(0);
    }
  },
});
