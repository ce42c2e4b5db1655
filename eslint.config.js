import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';
import { lintWords } from './scripts/lint-words.js';

export default defineConfig(
  { ignores: ['dist', '.cache', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    linterOptions: { noInlineConfig: true },
    rules: {
      eqeqeq: 'error',
      // The compiler knows the globals of each runtime.
      'no-undef': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{server,client,shared}/**/*.{ts,tsx}'],
    // AssemblyScript looks like TypeScript, but has a compiler and types of its own.
    ignores: ['**/assembly/**'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    // What a player can meet is refused by key, so that it can be translated.
    files: ['server/**/*.ts'],
    ignores: ['server/cli/**', '**/arena/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['**/shared/protocol/errors.ts'],
              importNames: ['complain'],
              message: 'Use shared/text/refuse.ts.',
            },
          ],
        },
      ],
      'no-restricted-syntax': [
        'error',
        ...[
          'NewExpression[callee.name="Refusal"] > :matches(Literal, TemplateLiteral):nth-child(2)',
          'CallExpression[callee.name=/^(refuse|refuseLine|because)$/] Property[key.name="message"] > :matches(Literal, TemplateLiteral)',
          'ObjectExpression:has(> Property[key.name="code"]) > Property[key.name="message"] > :matches(Literal, TemplateLiteral)',
        ].map((selector) => ({ selector, message: 'Give this refusal a key in shared/text/refusals.' })),
      ],
    },
  },
  lintWords,
  {
    // Its 64-bit integers hold literals that a double cannot.
    files: ['**/assembly/**'],
    rules: { 'no-loss-of-precision': 'off' },
  },
);
