require('./steps.js').post();
