<!-- The club's own regulations and the usual ones. A click gives the tournament all of one's settings. -->
<script setup lang="ts">
import { History, Pencil, ScrollText, Trash2 } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { RegulationChoice, RegulationOutline } from '#club/regulations/kept';
import type { SetUpView } from '#club/tournaments/views/set-up';
import { liveQuery } from '@/app/live-query';
import { notify } from '@/app/notices';
import { send, type Outcome } from '@/app/send';
import { dotted, formats, t } from '@/app/words';
import { describeRules } from '@/score/wording';
import ActionMenu from '@/ui/ActionMenu.vue';
import AppButton from '@/ui/AppButton.vue';
import AppDialog from '@/ui/AppDialog.vue';
import BigChoice from '@/ui/BigChoice.vue';
import type { MenuAction } from '@/ui/vocabulary';
import { describePlan } from '../wording';
import RegulationNameDialog from './RegulationNameDialog.vue';
import { useSetUp } from './store';

const { view } = defineProps<{ view: SetUpView }>();
const emit = defineEmits<{ close: [] }>();

interface Kept {
  readonly regulationId: number;
  readonly name: string;
}

const setUp = useSetUp();
const { data: list } = liveQuery('regulations.list', () => ({ kind: view.kind }));
const kept = computed(
  () => list.value?.kept.toSorted((a, b) => formats().compareNames(a.name, b.name)) ?? [],
);
const renamed = shallowRef<Kept>();

function describe(outline: RegulationOutline | null): string {
  if (!outline) return t('regulations.errors.damaged');
  const { rules, onPaper, plan } = outline;
  return dotted([describeRules(rules, onPaper), plan && describePlan(plan)]);
}

async function take(
  name: string,
  command: (tournamentId: number) => Promise<Outcome<unknown>>,
): Promise<void> {
  if (!(await setUp.replaceSettings(command)).ok) return;
  notify(t('regulations.chosen', { name }));
  emit('close');
}

function choose(name: string, choice: RegulationChoice): Promise<void> {
  return take(name, (tournamentId) => send('regulations.choose', { tournamentId, ...choice }));
}

function copyLast(name: string): Promise<void> {
  return take(name, (tournamentId) => send('tournaments.copyLast', { tournamentId }));
}

function actionsOn({ regulationId, name }: Kept): MenuAction[] {
  const remove = async (): Promise<void> => {
    const { ok } = await send('regulations.delete', { regulationId });
    if (ok) notify(t('regulations.deleted', { name }));
  };
  return [
    {
      label: t('regulations.rename'),
      icon: Pencil,
      run: () => (renamed.value = { regulationId, name }),
    },
    { label: t('regulations.delete'), icon: Trash2, run: remove },
  ];
}
</script>

<template>
  <AppDialog wide :title="t('regulations.choose')" @close="emit('close')">
    <template v-if="view.lastTime || kept.length > 0">
      <h3>{{ t('regulations.kept') }}</h3>
      <div class="choices">
        <BigChoice
          v-if="view.lastTime"
          :icon="History"
          :title="t('tournament.setUp.sameAsLast')"
          :text="view.lastTime.name"
          @click="copyLast(view.lastTime.name)"
        />
        <div v-for="each in kept" :key="each.regulationId" class="kept">
          <BigChoice
            :icon="ScrollText"
            :title="each.name"
            :text="describe(each.outline)"
            @click="choose(each.name, { regulationId: each.regulationId })"
          />
          <ActionMenu
            compact
            :label="t('regulations.actions', { name: each.name })"
            :actions="actionsOn(each)"
          />
        </div>
      </div>
    </template>
    <h3>{{ t('regulations.usual.title') }}</h3>
    <div class="choices">
      <BigChoice
        v-for="{ usual } in list?.usual"
        :key="usual"
        :icon="ScrollText"
        :title="t(`regulations.usual.${usual}.name`)"
        :text="t(`regulations.usual.${usual}.about`)"
        @click="choose(t(`regulations.usual.${usual}.name`), { usual })"
      />
    </div>
    <template #buttons>
      <AppButton @click="emit('close')">{{ t('app.cancel') }}</AppButton>
    </template>
    <RegulationNameDialog v-if="renamed" :kept="renamed" @close="renamed = undefined" />
  </AppDialog>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
  gap: var(--space-3);
  overflow-wrap: anywhere;
}

.kept {
  display: grid;
  grid-template-columns: 1fr auto;
}

.kept > :last-child {
  align-self: center;
}
</style>
