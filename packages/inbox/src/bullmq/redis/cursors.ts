/**
 * Lua for a scan in pages. Redis's cursor means nothing to another server, which would skip keys. So ours also names the
 * server, and a restart or a failover fails the scan, which must then begin again. Some hosts deny INFO.
 */
export const CURSORS = `
local runId
local function serverId()
  if not runId then
    local info = redis.pcall("INFO", "server")
    runId = type(info) == "string" and string.match(info, "run_id:(%x+)") or ""
  end
  return runId
end

-- Redis's own cursor for args.cursor, which is absent for the first page.
local function ownCursor()
  if not args.cursor then return "0" end
  local cursor, server = string.match(args.cursor, "(%d+) (.*)")
  if server ~= serverId() then error("Another Redis responded during a scan.") end
  return cursor
end

local function nextCursor(cursor) return cursor ~= "0" and cursor .. " " .. serverId() or nil end`;
