<!-- Lines over steps, each named at its end. Give the line that ends highest first. -->
<script setup lang="ts">
import { computed, onMounted, onScopeDispose, ref, useTemplateRef } from 'vue';
import { formats } from '@/app/words';
import { scaled, spreadOut, ticksFor, withRoom } from './chart-layout';

export interface ChartLine {
  readonly values: readonly number[];
  readonly name?: string;
}

const { lines, steps, at, height } = defineProps<{
  label: string;
  /** What stands under each step, where there is room. */
  steps: readonly string[];
  /** Where each step stands, rising, in any unit. Without it they are evenly spaced. */
  at?: readonly number[];
  lines: readonly ChartLine[];
  height: number;
}>();

const SUITS = ['cups', 'swords', 'clubs', 'coins'];
const MARGIN = { top: 14, bottom: 34, left: 52, right: 44 };
const NAMES = { width: 250, height: 24, indent: 26 };
const STEP_LABEL_WIDTH = 110;

const frame = useTemplateRef('frame');
const width = ref(0);
const sizes = new ResizeObserver(([entry]) => (width.value = entry?.contentRect.width ?? 0));
onMounted(() => frame.value && sizes.observe(frame.value));
onScopeDispose(() => sizes.disconnect());

const ticks = computed(() => ticksFor(lines.flatMap(({ values }) => values)));
const right = computed(() => width.value - (lines[0]?.name ? NAMES.width : MARGIN.right));
const bottom = computed(() => height - MARGIN.bottom);
const places = computed(() => scaled(at ?? [...steps.keys()], MARGIN.left, right.value));

const x = (step: number): number => places.value[step] ?? right.value;

function y(value: number): number {
  const [low = 0, high = 1] = [ticks.value[0], ticks.value.at(-1)];
  return bottom.value - ((value - low) / (high - low)) * (bottom.value - MARGIN.top);
}

const labelledSteps = computed(() => withRoom(places.value, STEP_LABEL_WIDTH));

const drawn = computed(() => {
  const ends = lines.map(({ values }) => y(values.at(-1) ?? 0));
  const nameHeights = spreadOut(ends, NAMES.height, bottom.value);
  return lines.map(({ name, values }, index) => ({
    name,
    points: values.map((value, step) => `${x(step)},${y(value)}`).join(' '),
    end: ends[index],
    nameAt: nameHeights[index] ?? 0,
    colour: `var(--${SUITS[index % SUITS.length]}-ink)`,
    isDashed: index >= SUITS.length,
  }));
});
</script>

<template>
  <div ref="frame" class="chart" role="img" :aria-label="label" :style="{ height: `${height}px` }">
    <svg v-if="width > 0" :width :height>
      <g v-for="tick in ticks" :key="tick">
        <line class="grid" :x1="MARGIN.left" :x2="right" :y1="y(tick)" :y2="y(tick)" />
        <text class="tick" :x="MARGIN.left - 8" :y="y(tick)">
          {{ Number.isInteger(tick) ? tick : formats().number(tick) }}
        </text>
      </g>
      <text v-for="step in labelledSteps" :key="step" class="step" :x="x(step)" :y="height - 8">
        {{ steps[step] }}
      </text>
      <g v-for="(line, index) in drawn" :key="index" :style="{ color: line.colour }">
        <polyline :points="line.points" :class="{ dashed: line.isDashed }" />
        <circle :cx="right" :cy="line.end" r="4.5" />
        <template v-if="line.name">
          <line
            class="leader"
            :x1="right"
            :y1="line.end"
            :x2="right + NAMES.indent - 4"
            :y2="line.nameAt"
          />
          <foreignObject
            :x="right + NAMES.indent"
            :y="line.nameAt - NAMES.height / 2"
            :width="NAMES.width - NAMES.indent"
            :height="NAMES.height"
          >
            <p class="name one-line">{{ line.name }}</p>
          </foreignObject>
        </template>
      </g>
    </svg>
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  font-size: var(--text-sm);
}

svg {
  position: absolute;
}

.grid {
  stroke: var(--rule);
}

text {
  fill: var(--ink-soft);
}

.tick {
  text-anchor: end;
  dominant-baseline: middle;
}

.step {
  text-anchor: middle;
}

polyline {
  fill: none;
  stroke: currentColor;
  stroke-width: 3;
  stroke-linejoin: round;
}

.dashed {
  stroke-width: 2;
  stroke-dasharray: 7 5;
}

circle {
  fill: currentColor;
}

.leader {
  stroke: currentColor;
}

.name {
  font-weight: 600;
}
</style>
