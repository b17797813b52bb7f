<!-- What another copy of the club has and this one lacks, shown before anything is stored. -->
<script setup lang="ts">
import { FolderOpen, Merge } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { Answer } from '#club/merging/differences';
import type { MergePreview } from '#club/merging/merge';
import type { RefusalData } from '#engine/refusal';
import { onAppEvent } from '@/app/bridge';
import { notify, notifyRefusal } from '@/app/notices';
import { useOnward } from '@/app/onward';
import { attempt } from '@/app/send';
import { explain, t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import AppPage from '@/ui/AppPage.vue';
import CheckField from '@/ui/CheckField.vue';
import { useBusy } from '@/ui/clicks';
import EmptyState from '@/ui/EmptyState.vue';
import LongList from '@/ui/LongList.vue';
import NoteBox from '@/ui/NoteBox.vue';
import PageFoot from '@/ui/PageFoot.vue';
import ArrivalList from './ArrivalList.vue';
import MergeQuestion from './MergeQuestion.vue';
import { aboutOf, titleOf } from './wording';

const FEW_QUESTIONS = 3;
const ANSWERS: readonly Answer[] = ['here', 'there'];

const onward = useOnward();
const preview = shallowRef<MergePreview>();
const answers = ref<Record<string, Answer | undefined>>({});
const fault = ref<string>();
const { isBusy, whileBusy } = useBusy();
const progress = ref<number>();

onAppEvent('progress', ({ task, done, of }) => task === 'merge' && (progress.value = done / of));

const groups = computed(() => {
  const {
    arrivals = [],
    deleted = [],
    questions = [],
  } = Object.groupBy(preview.value?.differences ?? [], ({ outcome }) =>
    outcome === 'new' || outcome === 'changed'
      ? 'arrivals'
      : outcome === 'deleted'
        ? 'deleted'
        : 'questions',
  );
  return { arrivals, deleted, questions };
});
const unanswered = computed(
  () => groups.value.questions.filter(({ id }) => !answers.value[id]).length,
);
const hasWork = computed(() => {
  const { arrivals, questions, deleted } = groups.value;
  return (
    arrivals.length + questions.length > 0 ||
    deleted.some(({ id }) => answers.value[id] === 'there')
  );
});

function show(list: MergePreview | undefined, refusal?: RefusalData): void {
  preview.value = list;
  answers.value = {};
  if (refusal) fault.value = `${t('merging.unreadable')} ${explain(refusal)}`;
}

function answerTheRest(answer: Answer): void {
  for (const { id } of groups.value.questions) answers.value[id] ??= answer;
}

async function choose(): Promise<void> {
  fault.value = undefined;
  const outcome = await attempt('merging.pickFile');
  if (!outcome.ok) show(undefined, outcome.refusal);
  else if (outcome.value) show(outcome.value);
}

async function merge(): Promise<void> {
  fault.value = progress.value = undefined;
  const given = Object.entries(answers.value).flatMap(([id, answer]) =>
    answer ? [[id, answer] as const] : [],
  );
  const outcome = await attempt('merging.merge', {
    version: preview.value?.version ?? '',
    answers: Object.fromEntries(given),
  });
  if (outcome.ok) {
    notify(t('merging.done', { count: outcome.value.taken.length }));
    await onward.push('/archive');
    return;
  }
  if (outcome.refusal && !onward.isHere()) return notifyRefusal(outcome.refusal);
  fault.value = outcome.refusal && explain(outcome.refusal);
  if (outcome.refusal?.code !== 'merging.list-changed') return;
  const again = await attempt('merging.preview');
  if (again.ok) show(again.value);
}
</script>

<template>
  <AppPage :title="t('merging.title')" :subtitle="preview?.fileName" back="/settings">
    <template v-if="preview" #actions>
      <AppButton :icon="FolderOpen" @click="whileBusy(choose)">{{ t('merging.choose') }}</AppButton>
    </template>

    <NoteBox v-if="fault && !preview" tone="cups" role="alert">{{ fault }}</NoteBox>
    <section v-if="!preview" class="paper stack">
      <p>{{ t('merging.explained') }}</p>
      <div class="row">
        <AppButton variant="primary" large :icon="FolderOpen" @click="whileBusy(choose)">
          {{ t('merging.choose') }}
        </AppButton>
        <span v-if="isBusy" class="muted" role="status">{{ t('merging.reading') }}</span>
      </div>
    </section>

    <template v-else>
      <NoteBox v-if="!preview.isSameClub" tone="coins">
        {{ t('merging.otherClub', { name: preview.clubName }) }}
      </NoteBox>
      <EmptyState
        v-if="groups.arrivals.length + groups.questions.length === 0"
        :title="t('merging.nothing')"
      />

      <section v-if="groups.questions.length > 0" class="paper stack">
        <div class="row spread">
          <h2>{{ t('merging.questions') }}</h2>
          <div v-if="groups.questions.length > FEW_QUESTIONS" class="row">
            <AppButton v-for="answer in ANSWERS" :key="answer" @click="answerTheRest(answer)">
              {{ t(`merging.rest.${answer}`) }}
            </AppButton>
          </div>
        </div>
        <LongList
          v-slot="{ item: question }"
          as="div"
          class="stack"
          :items="groups.questions"
          :key-of="(each) => each.id"
          :height="100"
          :fold-after="20"
        >
          <MergeQuestion v-model="answers[question.id]" :question />
        </LongList>
      </section>

      <ArrivalList v-if="groups.arrivals.length > 0" :arrivals="groups.arrivals" />

      <section v-if="groups.deleted.length > 0" class="paper stack tight">
        <h2>{{ t('merging.staysOut') }}</h2>
        <p class="muted">{{ t('merging.staysOutHint') }}</p>
        <LongList
          v-slot="{ item: each }"
          as="div"
          class="stack tight"
          :items="groups.deleted"
          :key-of="(each) => each.id"
          :fold-after="10"
        >
          <CheckField
            :model-value="answers[each.id] === 'there'"
            :label="`${t(`merging.sorts.${each.sort}`)}: ${titleOf(each)}`"
            :hint="aboutOf(each.there)"
            @update:model-value="answers[each.id] = $event ? 'there' : 'here'"
          />
        </LongList>
      </section>

      <PageFoot v-if="hasWork">
        <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
        <p v-else class="muted" role="status">
          {{
            unanswered > 0
              ? t('merging.errors.unanswered', { count: unanswered })
              : t(preview.isUndoable ? 'merging.backedUp' : 'merging.beyondUndo')
          }}
        </p>
        <progress v-if="isBusy" :value="progress" :aria-label="t('merging.action')" />
        <AppButton
          variant="primary"
          large
          :icon="Merge"
          :disabled="unanswered > 0 || isBusy"
          @click="whileBusy(merge)"
        >
          {{ t('merging.action') }}
        </AppButton>
      </PageFoot>
    </template>
  </AppPage>
</template>

<style scoped>
.fault {
  color: var(--cups-ink);
}
</style>
