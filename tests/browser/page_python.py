"""Runs Python inside a launched page, for what no tap can reach, such as a sound's samples."""

RUN = """async (code) => {
  const { loadPyodide } = await import("./boot/launch.js");
  return (await loadPyodide()).runPythonAsync(code);
}"""


def run_python(page, code):
    """The value of the code's last line. Its variables last until the page is reloaded."""
    return page.evaluate(RUN, code)
