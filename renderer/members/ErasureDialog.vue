<!-- Making somebody anonymous, with each other place that still holds their name. -->
<script setup lang="ts">
import { reactive, ref } from 'vue';
import type { FoundMention } from '#club/members/erasure';
import type { Person } from '#club/members/people';
import { liveQuery } from '@/app/live-query';
import { notify } from '@/app/notices';
import { t } from '@/app/words';
import CheckField from '@/ui/CheckField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';

const { person } = defineProps<{ person: Person }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const { data: found } = liveQuery('members.mentions', () => ({ personId: person.id }));
const isAnonymous = person.status === 'anonymous';
const title = isAnonymous
  ? t('members.erasure.copies')
  : t('members.erasure.title', { name: person.name });
const fromCopies = ref(isAnonymous);
const ticks = reactive(new Map<string, boolean>());

const keyOf = ({ kind, text }: FoundMention): string => `${kind} ${text}`;
const isTicked = (mention: FoundMention): boolean => ticks.get(keyOf(mention)) ?? mention.isSure;

async function erase(): Promise<void> {
  const mentions = (found.value ?? []).filter(isTicked).map(({ kind, text }) => ({ kind, text }));
  const input = { personId: person.id, mentions, fromCopies: fromCopies.value };
  const outcome = await form.send('members.erase', input);
  if (!outcome.ok) return;
  const { left, isPlaceAbsent } = outcome.value;
  const told = [
    left > 0 && t('members.erasure.left', { count: left }),
    isPlaceAbsent && t('members.erasure.placeAbsent'),
  ].filter(Boolean);
  if (told.length > 0) notify(told.join(' '), 'error');
  else notify(t(input.fromCopies ? 'members.erasure.doneEverywhere' : 'members.erasure.done'));
  emit('close');
}
</script>

<template>
  <FormDialog
    v-if="found"
    :title
    :form
    :action="t('members.confirm.anonymous')"
    @submit="erase"
    @close="emit('close')"
  >
    <p v-if="!isAnonymous">{{ t('members.erasure.explained') }}</p>
    <fieldset v-if="found.length > 0">
      <legend>{{ t('members.erasure.mentions') }}</legend>
      <CheckField
        v-for="mention in found"
        :key="keyOf(mention)"
        :label="t(`members.erasure.kinds.${mention.kind}`, { text: mention.text })"
        :hint="t('members.erasure.becomes', { text: mention.erased })"
        :model-value="isTicked(mention)"
        @update:model-value="ticks.set(keyOf(mention), $event)"
      />
    </fieldset>
    <p v-if="isAnonymous">{{ t('members.erasure.copiesHint') }}</p>
    <CheckField
      v-else
      v-model="fromCopies"
      :label="t('members.erasure.alsoCopies')"
      :hint="t('members.erasure.copiesHint')"
    />
  </FormDialog>
</template>

<style scoped>
fieldset {
  display: grid;
  gap: var(--space-2);
}

legend {
  margin-bottom: var(--space-2);
  font-weight: 600;
}
</style>
