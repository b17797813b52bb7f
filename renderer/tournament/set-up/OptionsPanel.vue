<!-- The settings that most evenings leave alone, a closed section to a subject. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { t } from '@/app/words';
import EntrySettings from './EntrySettings.vue';
import MatchSection from './MatchSection.vue';
import MoneySection from './MoneySection.vue';
import RankingSection from './RankingSection.vue';
import RegulationButtons from './RegulationButtons.vue';
import { sectionStates } from './sections';
import { useSetUp } from './store';

const { view } = defineProps<{ view: SetUpView; open?: boolean }>();

const SECTIONS = {
  match: MatchSection,
  ranking: RankingSection,
  entries: EntrySettings,
  money: MoneySection,
};
type Section = keyof typeof SECTIONS;

const setUp = useSetUp();
const panel = useTemplateRef('panel');

const states = computed(() => sectionStates(view));

function onToggle(section: Section, { newState }: ToggleEvent): void {
  if (newState !== 'open') return;
  // A refusal opens the section that holds its field.
  panel.value?.setAttribute('open', '');
  // The prizes taken over from last time can be listed only once they are this tournament's.
  if (section === 'money' && view.prizes > 0) void setUp.store();
}
</script>

<template>
  <details ref="panel" class="paper" :open>
    <summary>{{ t('regulations.more') }}</summary>
    <RegulationButtons v-if="!view.started" class="buttons" :view />
    <details
      v-for="(fields, name) in SECTIONS"
      :key="name"
      class="section"
      @toggle="onToggle(name, $event)"
    >
      <summary>
        {{ t(`regulations.sections.${name}`) }}
        <span class="muted">{{ states[name] }}</span>
      </summary>
      <component :is="fields" :view />
    </details>
  </details>
</template>

<style scoped>
details {
  padding-block: var(--space-1);
}

.buttons {
  margin-bottom: var(--space-3);
}

.section {
  border-top: 1px solid var(--rule);
}

.section[open] {
  padding-bottom: var(--space-4);
}

summary span {
  margin-left: var(--space-2);
  font-weight: 400;
}
</style>
