import { InputError } from '@backstage/errors';

/** Comments, strings, quoted names, numbers (a keyword may touch one) and words. */
const TOKEN =
  /--[^\r\n]*|\/\*[^]*?(?:\*\/|$)|'[^']*'|"[^"]*"|\[(?:[^\]]|\]\])*\]|0x[\da-f]*|\d+\.?\d*(?:e[+-]?\d*)?|[a-z_@#][\w@#$]*/gi;

/** Reserved words, and so never the bare name of a column. */
const REFUSED = new Set(
  `ALTER BACKUP BEGIN CHECKPOINT COMMIT CREATE DBCC DECLARE DELETE DENY DROP EXEC EXECUTE GRANT INSERT INTO KILL
  MERGE OPENDATASOURCE OPENQUERY OPENROWSET RECONFIGURE RESTORE REVERT REVOKE ROLLBACK SAVE SET SETUSER SHUTDOWN
  TRUNCATE UPDATE UPDATETEXT USE WRITETEXT`.split(/\s+/),
);

/**
 * SQL Server has no read-only transaction, and a batch could end the one that
 * is rolled back. Comments are taken out, so that it runs only what was checked.
 */
export function readOnlyTsql(text: string): string {
  return text.replace(TOKEN, token => {
    if (REFUSED.has(token.toUpperCase())) {
      throw new InputError(`The query cannot hold ${token}: it may only read`);
    }
    return /^(--|\/\*)/.test(token) ? ' ' : token;
  });
}
