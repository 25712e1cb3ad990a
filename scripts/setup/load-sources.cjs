// Lets Node require the TypeScript sources. Compiled on its own, a module exports getters, and each index adds
// another layer of them, which makes inner loops several times slower than in a bundle. So exports become values.
require('tsx/cjs');

const compile = require.extensions['.ts'];
require.extensions['.ts'] = (module, file) => {
  compile(module, file);
  module.exports = { ...module.exports, __esModule: true };
};
