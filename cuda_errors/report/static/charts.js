// Draw each <figure data-chart> from its data-series, in the colours of the style sheet.
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
// Plotly reads a few HTML tags in labels.
const literal = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
const axis = (options) => ({ fixedrange: true, automargin: true, zeroline: false, gridcolor: colour("line"), ...options });

function band({ x, low, high }, shape) {
  const edge = { x, mode: "lines", line: { width: 0, shape }, hoverinfo: "skip" };
  return [{ ...edge, y: low }, { ...edge, y: high, fill: "tonexty", fillcolor: colour("band") }];
}

const CHARTS = {
  // Names stand above their bars, so that a phone has room for both.
  commonest({ labels, threads, known, resolved }) {
    const y = labels.map((_, place) => place);
    const bar = (name, x, fill) => ({
      type: "bar", orientation: "h", name, x, y, width: 0.36, marker: { color: colour(fill) },
      hovertemplate: `${name}: %{x}<extra></extra>`,
    });
    const bars = [
      bar("Resolved", resolved, "good"),
      bar("Not resolved", known.map((n, place) => n - resolved[place]), "warm"),
      bar("Ending unknown", threads.map((n, place) => n - known[place]), "faint"),
    ];
    const annotations = labels.map((label, place) => ({
      text: `${literal(label)}  <b>${threads[place].toLocaleString("en")}</b>`, font: { color: colour("ink") },
      x: 0, y: place - 0.42, xanchor: "left", borderpad: 0, showarrow: false,
    }));
    return [bars.filter(({ x }) => x.some(Boolean)), {
      height: 70 + 42 * labels.length, barmode: "stack", annotations, showlegend: true,
      legend: { orientation: "h", traceorder: "normal", x: 0, y: 1, yanchor: "bottom" },
      xaxis: axis({ visible: false }), yaxis: axis({ visible: false, range: [labels.length - 0.6, -0.8] }),
    }];
  },

  trend(series) {
    const line = {
      x: series.x, y: series.y, mode: "lines+markers", line: { color: colour("accent"), width: 2 },
      marker: {
        size: series.x.length > 40 ? 4 : 7, line: { color: colour("accent"), width: 1.5 },
        color: series.partial.map((partial) => colour(partial ? "card" : "accent")),
      },
      text: series.k.map((k, place) => `${k} of ${series.n[place]} threads`),
      hovertemplate: `The ${series.period} from %{x|%b %Y}<br>%{y:.1%}: %{text}<extra></extra>`,
    };
    return [[...band(series, "linear"), line], {
      xaxis: axis({ type: "date", showgrid: false }), yaxis: axis({ tickformat: ".1~%", rangemode: "tozero" }),
    }];
  },

  curve(steps) {
    const start = { x: 10 / 1440, y: 0, low: 0, high: 0, n: steps.threads };
    const series = Object.fromEntries(Object.entries(start).map(([key, first]) => [key, [first, ...steps[key]]]));
    const line = {
      x: series.x, y: series.y, text: series.n, mode: "lines", line: { color: colour("accent"), width: 2, shape: "hv" },
      hovertemplate: "%{y:.0%} resolved by day %{x:.1f}<br>%{text} were still waiting<extra></extra>",
    };
    return [[...band(series, "hv"), line], {
      xaxis: axis({ type: "log", tickvals: [1 / 24, 1, 30, 365], ticktext: ["hour", "day", "month", "year"], tickangle: 0 }),
      yaxis: axis({ tickformat: ".0%", range: [-0.02, 1.02] }),
    }];
  },
};

for (const figure of document.querySelectorAll("[data-chart]")) {
  const [traces, layout] = CHARTS[figure.dataset.chart](JSON.parse(figure.dataset.series));
  figure.style.height = `${layout.height ?? 260}px`;
  Plotly.newPlot(figure, traces, {
    margin: { l: 0, r: 8, t: 8, b: 0 }, showlegend: false, paper_bgcolor: "transparent", plot_bgcolor: "transparent",
    font: { family: getComputedStyle(document.body).fontFamily, size: 13, color: colour("muted") }, dragmode: false,
    ...layout,
  }, { responsive: true, displayModeBar: false });
}
