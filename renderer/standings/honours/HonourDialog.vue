<script setup lang="ts">
import { X } from '@lucide/vue';
import { reactive, ref } from 'vue';
import type { Honour, Winner } from '#club/seasons/honours';
import { t } from '@/app/words';
import PersonPicker from '@/members/PersonPicker.vue';
import AppButton from '@/ui/AppButton.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import NumberField from '@/ui/NumberField.vue';
import TextField from '@/ui/TextField.vue';

const { honour } = defineProps<{ honour?: Honour }>();
const emit = defineEmits<{ close: [] }>();

const form = useForm();
const year = ref(honour?.year ?? null);
const title = ref(honour?.title ?? t('seasons.honours.usualTitle'));
const isListed = ({ personId, side }: Required<Winner>): boolean =>
  personId !== null || side !== null;
const members = reactive<Winner[]>(honour?.winners.filter(isListed) ?? []);
const typedNames = honour?.winners.flatMap((winner) => (isListed(winner) ? [] : winner.name));
const others = ref(typedNames?.join(' / ') ?? '');

async function save(): Promise<void> {
  const names = others.value.split('/').filter((name) => name.trim() !== '');
  const saved = await form.send('seasons.saveHonour', {
    honourId: honour?.id ?? null,
    year: year.value ?? NaN,
    title: title.value,
    winners: [
      ...members.map((winner) => ({ ...winner })),
      ...names.map((name) => ({ personId: null, name })),
    ],
  });
  if (saved.ok) emit('close');
}
</script>

<template>
  <FormDialog
    :title="honour?.title ?? t('seasons.honours.add')"
    :form
    :action="t('seasons.honours.write')"
    @submit="save"
    @close="emit('close')"
  >
    <div class="row top">
      <NumberField v-model="year" name="year" :label="t('seasons.honours.year')" />
      <TextField v-model="title" class="what" name="title" :label="t('seasons.honours.what')" />
    </div>
    <PersonPicker
      name="winners"
      existing-only
      several
      :label="t('seasons.honours.winners')"
      :exclude="members.flatMap(({ personId }) => personId ?? [])"
      @pick="members.push({ personId: $event.id, name: $event.name, side: members.at(-1)?.side })"
    />
    <ul v-if="members.length > 0">
      <li v-for="({ name = '' }, index) in members" :key="index" class="row spread">
        <strong>{{ name }}</strong>
        <AppButton
          variant="quiet"
          :icon="X"
          :label="t('seasons.honours.remove', { name })"
          @click="members.splice(index, 1)"
        />
      </li>
    </ul>
    <TextField
      v-model="others"
      :label="t('seasons.honours.others')"
      :hint="t('seasons.honours.othersHint')"
    />
  </FormDialog>
</template>

<style scoped>
.what {
  flex: 1;
}
</style>
