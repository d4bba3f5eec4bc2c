module.exports = {
  root: true,
  ignorePatterns: ['dist', 'dist-types', '!.eslintrc.js'],
  overrides: [
    {
      files: ['*.ts', '*.tsx'],
      excludedFiles: ['*.test.*', '**/__testUtils__/**', 'e2e/**'],
      parser: '@typescript-eslint/parser',
      plugins: ['@typescript-eslint'],
      rules: {
        '@typescript-eslint/no-explicit-any': 'error',
        '@typescript-eslint/consistent-type-assertions': [
          'error',
          { assertionStyle: 'never' },
        ],
      },
    },
    {
      files: ['*.js', 'scripts/**', 'e2e/**', 'playwright.config.ts'],
      parser: '@typescript-eslint/parser',
      plugins: ['@typescript-eslint'],
      env: { node: true, es2022: true },
      extends: [
        'eslint:recommended',
        'plugin:@typescript-eslint/eslint-recommended',
      ],
      rules: {
        'no-unused-vars': 'off',
        '@typescript-eslint/no-unused-vars': 'error',
      },
    },
  ],
};
