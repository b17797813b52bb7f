<!-- For a television: it only reads, and turns its own pages. -->
<script setup lang="ts">
import { computed, onScopeDispose, ref, useTemplateRef, watch, watchEffect } from 'vue';
import type { HallShow } from '#api/hall';
import { t } from '@/app/words';
import BracketPiece from '@/paper/BracketPiece.vue';
import { useClock } from '@/tournament/hall-controls/clock';
import { onWindowEvent } from '@/ui/window-events';
import { shrinkToFit } from './fitting';
import HallList from './HallList.vue';
import HallPodium from './HallPodium.vue';
import { useProgramme } from './programme';

const { tournamentId, show } = defineProps<{ tournamentId: number; show: HallShow }>();

const PAGE_MS = 10_000;

const { tournament, round, pages } = useProgramme(tournamentId, show);
const clock = useClock(() => tournamentId);

const turned = ref(0);
const count = computed(() => pages.value.length);
const index = computed(() => (turned.value < count.value ? turned.value : 0));
const page = computed(() => pages.value[index.value]);

function turn(step: number): void {
  turned.value = (index.value + step + count.value) % Math.max(1, count.value);
}

watch([index, () => count.value > 1], ([, canTurn], _, onCleanup) => {
  const timer = canTurn ? setTimeout(() => turn(1), PAGE_MS) : undefined;
  onCleanup(() => clearTimeout(timer));
});

// Whoever has just been given a table is looking for it now.
watch(
  () => round.value?.atTables.map(({ id }) => id) ?? [],
  (seated, before) => {
    if (seated.some((id) => !before.includes(id))) turned.value = 0;
  },
);

// No name is cut: a long one wraps, and is set smaller.
const hall = useTemplateRef('hall');
const fit = (): void =>
  shrinkToFit(hall.value?.querySelectorAll('.name, .note, .caption, .event, h1, .winners') ?? []);
watch([page, () => clock.value?.state, () => tournament.value?.name], fit, { flush: 'post' });
document.fonts.addEventListener('loadingdone', fit);
onScopeDispose(() => document.fonts.removeEventListener('loadingdone', fit));
onWindowEvent('resize', fit);

onWindowEvent('keydown', ({ key }) => {
  if (key === 'ArrowRight') turn(1);
  if (key === 'ArrowLeft') turn(-1);
});
watchEffect(() => (document.title = `${t('hall.hall')} – ${tournament.value?.name ?? 'Circolo'}`));
</script>

<template>
  <main ref="hall" class="hall baize">
    <header>
      <h1>{{ page?.title }}</h1>
      <p class="event">{{ tournament?.name }}</p>
      <p v-if="count > 1" class="count">{{ index + 1 }}/{{ count }}</p>
      <p
        v-if="clock && clock.state !== 'idle' && show !== 'clock'"
        class="clock"
        :class="clock.state"
        role="timer"
      >
        <small v-if="clock.state === 'paused'">{{ t('hall.paused') }}</small>
        {{ clock.text }}
      </p>
    </header>

    <HallList v-if="page?.kind === 'list'" :columns="page.columns" />
    <BracketPiece
      v-else-if="page?.kind === 'bracket' && tournament"
      class="bracket"
      :piece="page.piece"
    />
    <HallPodium v-else-if="page?.kind === 'podium'" :steps="page.steps" />
    <div v-else-if="page?.kind === 'clock' && clock" class="centre">
      <p class="clock huge" :class="clock.state" role="timer">
        {{ clock.text }}
      </p>
      <p v-if="clock.state === 'paused'">{{ t('hall.paused') }}</p>
    </div>
    <p v-else class="centre">{{ t('hall.nothingYet') }}</p>
  </main>
</template>

<style scoped>
/* Every size is in hundredths of the height of a 16:9 picture, so any screen shows the same page. */
.hall {
  --unit: min(1vh, 0.5625vw);
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: calc(1.5 * var(--unit));
  height: 100vh;
  padding: calc(2 * var(--unit)) calc(5 * var(--unit));
  overflow: hidden;
  border-radius: 0;
  font-size: calc(6 * var(--unit));
  line-height: 1.2;
  user-select: none;
}

header {
  display: flex;
  align-items: center;
  gap: 0.6em;
  height: calc(13 * var(--unit));
  border-bottom: 0.06em solid var(--gold);
  white-space: nowrap;
}

h1 {
  min-width: 0;
  font-size: 1.35em;
}

.event,
.count {
  color: var(--on-baize-soft);
  font-size: 0.7em;
}

.event {
  flex: 1;
  min-width: 0;
  max-height: calc(11 * var(--unit));
  white-space: normal;
}

.clock {
  padding: 0 0.2em;
  border-radius: 0.12em;
  font-size: 1.75em;
  font-weight: 700;
  line-height: 1.1;
}

.clock small {
  font-size: 0.45em;
}

.clock.over {
  background: var(--cups);
}

.clock.huge {
  font-size: 6.5em;
}

.bracket {
  --side-height: calc(8.6 * var(--unit));
  --match-gap: calc(0.6 * var(--unit));
  font-size: calc(4 * var(--unit));
  line-height: 1.05;
}

.bracket :deep(.name) {
  max-height: var(--side-height);
}

.bracket :deep(.won) {
  color: var(--gold);
}

.centre {
  display: grid;
  place-content: safe center;
  justify-items: center;
  gap: 0.2em;
  text-align: center;
  text-wrap: balance;
}
</style>
