import lingui from 'eslint-plugin-lingui';

const message = 'Wrap this in t`…`, so that it can be translated.';
const spoken = '/^(aria-(label|description|valuetext|roledescription)|alt|title|label|placeholder|action)$/';

/** Fails on English that is written into the web client outside a message. */
export const lintWords = {
  files: ['client/{web,dev}/**/*.{ts,tsx}'],
  ignores: ['client/web/old-browsers/**'],
  plugins: { lingui },
  rules: {
    'lingui/t-call-in-function': 'error',
    'lingui/no-single-variables-to-translate': 'error',
    'lingui/no-expression-in-message': 'error',
    'lingui/no-unlocalized-strings': [
      'error',
      {
        // Identifiers, classes and selectors have no capital; then come SVG paths, keys' names and the product's.
        ignore: [
          '^[^A-Z]*$',
          '^[a-z][\\w/.:=?&#-]*$',
          '^[MLHVCSQTAZmlhvcsqtaz\\d\\s.,-]+$',
          '^(Arrow\\w+|Page(Up|Down)|Escape|Enter|Parlour)$',
        ],
        ignoreNames: ['d', 'class', 'look', 'viewBox', 'preserveAspectRatio', 'transform', 'saveFile', 'Home', 'End'],
        ignoreFunctions: ['Error', 'console.*', '*.startsWith', '*.includes', '*.normalize'],
      },
    ],
    // The rule above cannot tell words in lower case from classes.
    'no-restricted-syntax': [
      'error',
      { selector: 'JSXText[value=/^(?!\\s*Parlour\\s*$)[^]*[a-z]{2}/]', message },
      { selector: `JSXAttribute[name.name=${spoken}] > Literal[value=/[a-z]{2}/]`, message },
      { selector: `JSXAttribute[name.name=${spoken}] > * > TemplateLiteral > [value.raw=/[a-z]{2}/]`, message },
    ],
  },
};
