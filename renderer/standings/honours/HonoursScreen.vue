<script setup lang="ts">
import { Pencil, Plus, Trash2 } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { Honour } from '#club/seasons/honours';
import type { DataTable } from '#engine/exchange/vocabulary';
import { seasonRoute } from '@/app/links';
import { liveQuery } from '@/app/live-query';
import { send } from '@/app/send';
import { t } from '@/app/words';
import ExportButton from '@/export/ExportButton.vue';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppButton from '@/ui/AppButton.vue';
import EmptyState from '@/ui/EmptyState.vue';
import LongList from '@/ui/LongList.vue';
import PrintButton from '@/ui/PrintButton.vue';
import type { MenuAction } from '@/ui/vocabulary';
import StandingsFrame from '../StandingsFrame.vue';
import HonourDialog from './HonourDialog.vue';

const { data: roll } = liveQuery('seasons.honours');
const edited = shallowRef<Honour | 'new'>();

function actionsOn(honour: Honour): (MenuAction | false)[] {
  const remove = (): unknown => send('seasons.deleteHonour', { honourId: honour.id });
  return [
    { label: t('seasons.honours.correct'), icon: Pencil, run: () => (edited.value = honour) },
    honour.seasonId === null && { label: t('app.delete'), icon: Trash2, run: remove },
  ];
}

function exported(): DataTable {
  return {
    title: t('seasons.honours.title'),
    headings: (['year', 'what', 'winners'] as const).map((key) => t(`seasons.honours.${key}`)),
    rows: (roll.value ?? []).map(({ year, title, label }) => [year, title, label]),
  };
}
</script>

<template>
  <StandingsFrame :title="t('seasons.honours.title')" :subtitle="t('seasons.honours.subtitle')">
    <template #actions>
      <PrintButton v-if="roll?.length" to="/paper/honours" />
      <ExportButton v-if="roll?.length" :subject="exported" />
      <AppButton :icon="Plus" @click="edited = 'new'">{{ t('seasons.honours.add') }}</AppButton>
    </template>

    <EmptyState
      v-if="roll?.length === 0"
      :title="t('seasons.honours.empty.title')"
      :text="t('seasons.honours.empty.text')"
    />
    <LongList
      v-else-if="roll"
      v-slot="{ item: honour }"
      as="ol"
      :items="roll"
      :key-of="(honour) => honour.id"
      :height="67"
      class="roll paper"
      :aria-label="t('seasons.honours.title')"
    >
      <li>
        <span class="year">{{ honour.year }}</span>
        <div class="sides">
          <div v-for="({ teamName, people }, side) in honour.sides" :key="side" class="winners">
            <span v-if="teamName">{{ teamName }}</span>
            <template v-for="({ personId, name }, index) in people" :key="index">
              <RouterLink
                v-if="personId"
                :class="{ roster: teamName }"
                :to="`/members/${personId}`"
                >{{ name }}</RouterLink
              >
              <span v-else :class="{ roster: teamName }">{{ name }}</span>
            </template>
          </div>
        </div>
        <RouterLink v-if="honour.seasonId" class="muted" :to="seasonRoute(honour.seasonId)">
          {{ honour.title }}
        </RouterLink>
        <span v-else class="muted">{{ honour.title }}</span>
        <ActionMenu
          compact
          :label="t('members.menuOf', { name: honour.title })"
          :actions="actionsOn(honour)"
        />
      </li>
    </LongList>

    <HonourDialog
      v-if="edited"
      :honour="edited === 'new' ? undefined : edited"
      @close="edited = undefined"
    />
  </StandingsFrame>
</template>

<style scoped>
.roll {
  align-self: center;
  width: min(100%, 54rem);
  padding: var(--space-4) var(--space-6);
  border: 6px double var(--coins);
}

li {
  display: grid;
  grid-template-columns: 5.5rem 3fr 2fr auto;
  align-items: center;
  gap: var(--space-4);
  padding: var(--space-3) 0;
  overflow-wrap: anywhere;
}

li + li {
  border-top: 1px solid var(--rule);
}

.year {
  color: var(--coins-ink);
  font: 600 var(--text-2xl) var(--font-heading);
}

.sides {
  display: grid;
  gap: var(--space-3);
}

.roster {
  font: 1rem var(--font-body);
}

.winners {
  display: grid;
  justify-items: start;
  font: 600 var(--text-xl) var(--font-heading);
}

.winners a:not(:hover) {
  text-decoration: none;
}

@media screen and (height < 32rem) {
  .roll {
    padding-block: 0;
  }

  li {
    padding: var(--space-1) 0;
  }
}
</style>
