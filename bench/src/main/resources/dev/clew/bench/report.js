'use strict';

const report = JSON.parse(document.getElementById('data').textContent);

// Okabe and Ito's colours, which stay distinct for colour-blind readers. Backtracking is grey.
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#000000'];
const PLAIN = 'backtracking';

const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const compact = (value) => value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: value < 0.1 ? 1 : 2 });
const distinct = (values) => [...new Set(values)];

function scaled(value, units) {
  const step = Math.min(units.length - 1, Math.max(0, Math.floor(Math.log10(value * 1.001) / 3)));
  return `${figure(value / 1000 ** step)} ${units[step]}`;
}
const time = (nanos) => scaled(nanos, ['ns', 'µs', 'ms', 's']);

// Names come from users and plug-ins, so they only ever become text nodes.
function element(parent, tag, className = '', text = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

function addChart(parent, title, caption, options, wide = false) {
  const frame = element(parent, 'figure', wide ? 'wide' : '');
  const heading = element(frame, 'figcaption');
  element(heading, 'h3', '', title);
  element(heading, 'p', '', caption);
  const chart = echarts.init(element(frame, 'div', 'chart'), null, { renderer: 'svg' });
  chart.setOption({
    animation: false,
    textStyle: { fontFamily: 'system-ui, sans-serif', fontSize: 14 },
    legend: { top: 6, left: 0, textStyle: { fontSize: 14 } },
    grid: { left: 16, right: 28, top: !wide && options.series.length > 3 ? 76 : 56, bottom: options.xAxis.name ? 30 : 8, containLabel: true },
    ...options,
  });
  new ResizeObserver(() => chart.resize()).observe(frame);
}

// Bars on a log scale, drawn as a custom series so that each can carry an error bar or a reason.
function bars(rows, colourOf, valueOf, format, spreadOf = () => 0) {
  const workloads = distinct(rows.map((row) => row.workload));
  const labels = distinct(rows.map((row) => row.label));
  const widest = Math.max(...workloads.map((name) => rows.filter((row) => row.workload === name).length));
  const values = rows.map(valueOf).filter((value) => value > 0);
  const min = 10 ** Math.floor(Math.log10(Math.min(...values) / 2));
  const max = 10 ** Math.ceil(Math.log10(Math.max(...values) * 1.8));

  function draw(row, api) {
    const peers = rows.filter((other) => other.workload === row.workload);
    const width = Math.min(90, (api.size([1, 0])[0] * 0.9) / widest);
    const at = (value) => api.coord([workloads.indexOf(row.workload), Math.max(min, Math.min(max, value))]);
    const x = at(min)[0] + width * (peers.indexOf(row) - (peers.length - 1) / 2);
    const floor = at(min)[1];
    const font = `${width < 40 ? 11 : 14}px system-ui, sans-serif`;
    const value = valueOf(row);
    if (!(value > 0)) {
      const text = value === 0 ? '0' : row.status.replace(/:.*/s, '');
      const style = { text, font, fill: '#566070', verticalAlign: 'middle' };
      return { type: 'text', x, y: floor - 4, rotation: Math.PI / 2, style };
    }
    const spread = 1 + spreadOf(row);
    const [top, high, low] = [value, value * spread, value / spread].map((each) => at(each)[1]);
    const line = (x1, y1, x2, y2) => ({ type: 'line', shape: { x1, y1, x2, y2 }, style: { stroke: '#1c2430', lineWidth: 1.5 } });
    return {
      type: 'group',
      children: [
        { type: 'rect', shape: { x: x - width * 0.46, y: top, width: width * 0.92, height: floor - top }, style: { fill: colourOf(row.label) } },
        ...(spread > 1 ? [line(x, high, x, low), line(x - 5, high, x + 5, high), line(x - 5, low, x + 5, low)] : []),
        { type: 'text', x, y: high - 6, z2: 9, style: { text: format(value, row), font, fill: '#1c2430', align: 'center', verticalAlign: 'bottom' } },
      ],
    };
  }

  return {
    xAxis: { type: 'category', data: workloads, axisLabel: { fontSize: 14, interval: 0 }, axisTick: { show: false } },
    yAxis: { type: 'log', min, max, axisLabel: { fontSize: 13, formatter: (value) => format(value, {}) } },
    series: labels.map((label) => {
      const own = rows.filter((row) => row.label === label);
      return {
        type: 'custom',
        name: label,
        color: colourOf(label),
        data: own.map((row) => [workloads.indexOf(row.workload), min]),
        renderItem: (item, api) => draw(own[item.dataIndex], api),
      };
    }),
  };
}

function lines(rows, colourOf, xName, xOf, yOf, yAxis) {
  const xs = distinct(rows.map(xOf)).sort((a, b) => a - b);
  return {
    xAxis: { type: 'category', data: xs.map((x) => x.toLocaleString('en')), name: xName, nameLocation: 'middle', nameGap: 28, axisLabel: { fontSize: 14 } },
    yAxis,
    series: distinct(rows.map((row) => row.label)).map((label) => ({
      type: 'line',
      name: label,
      color: colourOf(label),
      symbol: 'circle',
      symbolSize: 9,
      lineStyle: { width: 3 },
      data: rows.filter((row) => row.label === label).map((row) => [xs.indexOf(xOf(row)), yOf(row)]),
    })),
  };
}

function addCharts(parent, rows) {
  const labels = distinct(rows.map((row) => row.label)).filter((label) => label !== PLAIN);
  const colourOf = (label) => (label === PLAIN ? '#9aa3b0' : COLOURS[labels.indexOf(label) % COLOURS.length]);
  const single = rows.filter((row) => row.threads === 1);
  const crowded = single.length > 16;
  const having = (field) => single.filter((row) => single.some((other) => other.label === row.label && other[field] > 0));

  if (single.some((row) => row.speedUp && !row.atLeast)) {
    const times = (value, row) => `${row.atLeast ? '>' : ''}${crowded ? compact(value) : figure(value)}×`;
    addChart(parent, 'Speed-up over plain backtracking', 'One thread. Higher is faster; each grid line is a factor of ten. “>” marks a lower bound, where backtracking did not finish.',
      bars(single, colourOf, (row) => row.speedUp, times, (row) => row.speedUpError), true);
  } else if (single.some((row) => row.nanos)) {
    addChart(parent, 'Time per puzzle', 'One thread. Lower is faster; each grid line is a factor of ten.',
      bars(single, colourOf, (row) => row.nanos, time, (row) => row.error / row.nanos), true);
  }
  if (having('nodes').length) {
    addChart(parent, 'Guesses or nodes', 'Choices tried for each puzzle.', bars(having('nodes'), colourOf, (row) => row.nodes, compact), crowded);
  }
  if (having('bytes').length) {
    addChart(parent, 'Allocation', 'Bytes allocated for each puzzle.', bars(having('bytes'), colourOf, (row) => row.bytes, compact), crowded);
  }
  for (const unit of distinct(single.map((row) => row.unit)).filter(Boolean)) {
    const series = single.filter((row) => row.unit === unit && row.nanos);
    addChart(parent, 'Growth with size', 'Time for each puzzle. A line ends where its strategy went over the limit.',
      lines(series, colourOf, unit, (row) => row.size, (row) => row.nanos, { type: 'log', axisLabel: { fontSize: 13, formatter: time } }));
  }
  addThreadChart(parent, rows, colourOf);
}

function addThreadChart(parent, rows, colourOf) {
  const family = (row) => rows.filter((other) => other.label === row.label && other.workload === row.workload && other.nanos);
  const scaling = rows.filter((row) => row.nanos && family(row).length > 1);
  if (!scaling.length) {
    return;
  }
  const options = lines(scaling, colourOf, 'threads', (row) => row.threads, (row) => family(row)[0].nanos / row.nanos,
    { type: 'value', min: 0, axisLabel: { fontSize: 13, formatter: '{value}×' } });
  options.series.forEach((series) => {
    series.label = { show: true, position: 'bottom', fontSize: 14, formatter: (point) => `${figure(point.value[1])}×` };
  });
  const ideal = distinct(scaling.map((row) => row.threads)).sort((a, b) => a - b);
  options.series.push({ type: 'line', name: 'ideal', color: '#9aa3b0', symbol: 'none', lineStyle: { type: 'dashed' }, data: ideal });
  addChart(parent, 'Thread scaling', `Speed against one thread, on ${scaling[0].workload}.`, options);
}

function addTable(parent, { rows, table }) {
  const grid = element(element(parent, 'div', 'table'), 'table');
  const head = element(grid, 'tr');
  table.header.forEach((text) => element(head, 'th', '', text));
  table.cells.forEach((cells, i) => {
    const first = i === 0 || rows[i].workload !== rows[i - 1].workload;
    const line = element(grid, 'tr', first ? 'first' : '');
    cells.forEach((text, column) => {
      const change = text === rows[i].change && text.match(/faster|slower/);
      const kind = change ? change[0] : text && text === rows[i].status ? 'untimed' : '';
      element(line, 'td', kind, column > 0 || first ? text : '');
    });
  });
}

document.getElementById('machine').textContent = report.machine;
document.getElementById('method').textContent = report.method;
for (const section of report.sections) {
  const block = element(document.querySelector('main'), 'section');
  element(block, 'h2', '', section.type);
  const [best] = section.rows.filter((row) => row.threads === 1 && row.speedUp > 1 && !row.atLeast).sort((a, b) => b.speedUp - a.speedUp);
  element(block, 'p', 'headline', best ? `On “${best.workload}”, ${best.label} is ${figure(best.speedUp)} times as fast as plain backtracking.` : '');
  addCharts(element(block, 'div', 'charts'), section.rows);
  addTable(block, section);
}
