/**
 * A PL/pgSQL statement for a table that has just been created. `table` is an expression that gives its quoted name.
 *
 * Hosts such as Supabase grant every new table to the roles of a public API, which could then read jobs or mark deliveries
 * as done. Row level security would stop that too, but it breaks pg_dump and logical replication for other roles.
 */
export const revokeDefaultGrants = (table: string): string => `EXECUTE format('REVOKE ALL ON %s FROM %s', ${table},
    concat_ws(', ', 'PUBLIC', (SELECT string_agg(rolname, ', ') FROM pg_roles
      WHERE rolname IN ('anon', 'authenticated', 'anonymous') AND rolname <> current_user)))`;
