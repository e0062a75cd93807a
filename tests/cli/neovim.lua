-- Drives `lacquer-cli lsp` with Neovim's own client. LanguageServerTest makes the game and runs this inside it.

local function expect(actual, wanted, what)
  if not vim.deep_equal(actual, wanted) then
    error(what .. ": " .. vim.inspect(actual) .. ", but wanted " .. vim.inspect(wanted), 2)
  end
end

local function wait_for(what, condition)
  expect(vim.wait(120000, condition, 10), true, what)
end

local function ask(method, parameters)
  local _, response = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, parameters, 120000))
  expect(response.error, nil, method)
  return response.result
end

local function go_to(pattern)
  vim.fn.cursor(1, 1)
  expect(vim.fn.search(pattern, "c") > 0, true, pattern)
  return vim.lsp.util.make_position_params()
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local function apply_first_fix()
  local parameters = vim.lsp.util.make_range_params()
  parameters.context = { diagnostics = {} }
  vim.lsp.util.apply_workspace_edit(ask("codeAction", parameters)[1].edit, "utf-16")
  wait_for("the error to go", function() return #errors() == 0 end)
end

local function run()
  local status
  local client = vim.lsp.start_client({
    cmd = { os.getenv("LACQUER_CLI"), "lsp" },
    root_dir = vim.fn.getcwd(),
    on_exit = function(code) status = code end,
  })
  local function open(path)
    vim.cmd("edit " .. vim.fn.fnameescape(path))
    vim.lsp.buf_attach_client(0, client)
    wait_for("an error in " .. path, function() return #errors() > 0 end)
  end

  -- The typo follows characters that take one and two UTF-16 units.
  open("scripts/my wall.shader")
  expect({ #errors(), errors()[1].code }, { 1, "unknown-keyword" }, "the diagnostic")
  go_to("blendFnuc")
  expect({ errors()[1].lnum + 1, errors()[1].col + 1 }, { vim.fn.line("."), vim.fn.col(".") }, "its place")
  apply_first_fix()
  expect(vim.fn.getline("."), "\t\t/* é🌋 */ blendFunc add", "the fixed line")

  local hover = ask("hover", go_to("blendFunc")).contents.value
  expect(hover:find("depthWrite off  // ", 1, true) ~= nil, true, hover)

  local items = ask("completion", go_to("brick.tga")).items
  expect({ #items, items[1].textEdit.newText }, { 1, "textures/wall/brick.tga" }, "the completion")

  local symbols = ask("documentSymbol", { textDocument = vim.lsp.util.make_text_document_params() })
  expect({ symbols[1].name, symbols[1].children[1].name, symbols[2].name },
    { "wall", "textures/wall/brick.tga", "packed" }, "the symbols")

  local winner = ask("definition", go_to("^packed"))
  expect(vim.fn.readfile(vim.uri_to_fname(winner.uri))[winner.range.start.line + 1], "packed // wins", "the winner")

  open("materials/new.material.toml")
  expect(errors()[1].message, "Unknown key 'cul'. Did you mean 'cull'?", "the explicit format's diagnostic")
  go_to("cul ")
  apply_first_fix()

  vim.lsp.stop_client(client)
  wait_for("the server to end", function() return status ~= nil end)
  expect(status, 0, "its exit status")
end

vim.o.hidden = true
local passed, failure = pcall(run)
io.stdout:write(passed and "passed" or failure)
vim.cmd("qall!")
