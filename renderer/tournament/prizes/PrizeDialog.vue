<script setup lang="ts">
import { computed, reactive } from 'vue';
import type { PrizeInput } from '#club/tournaments/prizes';
import type { PrizeLine, PrizesView } from '#club/tournaments/views/prizes';
import type { Prize } from '#engine/tournament/prize-terms';
import { t } from '@/app/words';
import AppButton from '@/ui/AppButton.vue';
import CheckField from '@/ui/CheckField.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import { useForm } from '@/ui/form';
import FormDialog from '@/ui/FormDialog.vue';
import MoneyField from '@/ui/MoneyField.vue';
import NumberField from '@/ui/NumberField.vue';
import SelectField from '@/ui/SelectField.vue';
import TextField from '@/ui/TextField.vue';
import { draftOf, prizeOf } from './prize-draft';

const { view, prize } = defineProps<{ view: PrizesView; prize?: PrizeLine }>();
const emit = defineEmits<{ close: [] }>();

const WORTHS = ['words', 'amount', 'share'] as const;

const form = useForm();
const draft = reactive(draftOf(prize?.terms, view.prizes));
const terms = computed((): Prize => prizeOf(draft));

const lists = computed(() => {
  const named = typeof draft.list === 'string' ? [draft.list] : [];
  return [
    { value: null, label: t('prizes.dialog.overall') },
    ...[...new Set([...view.categories, ...named])].map((category) => ({
      value: category,
      label: t('prizes.dialog.inCategory', { category }),
    })),
    { value: false as const, label: t('prizes.dialog.named') },
  ];
});

function chooseList(list: typeof draft.list): void {
  const { from, passesDown } = draftOf(undefined, view.prizes, list);
  Object.assign(draft, { list, from, to: null, passesDown });
}

const shortfall = computed(() => {
  const { code, params } = form.refusal ?? {};
  return code === 'prizes.above-takings' || code === 'prizes.nothing-left' ? params : undefined;
});

async function save(coveredBy?: PrizeInput['coveredBy']): Promise<void> {
  const input = { tournamentId: view.tournament.id, prizeId: prize?.id, prize: terms.value };
  if ((await form.send('prizes.save', { ...input, coveredBy })).ok) emit('close');
}

function lowerTo(cents: number): Promise<void> {
  Object.assign(draft, { worth: 'amount', cents });
  return save();
}
</script>

<template>
  <FormDialog
    wide
    :title="t(prize ? 'prizes.dialog.change' : 'prizes.dialog.add')"
    :form
    :action="t(prize ? 'app.applyChange' : 'prizes.dialog.save')"
    @submit="save()"
    @close="emit('close')"
  >
    <div class="row top">
      <SelectField
        :label="t('prizes.list.for')"
        :options="lists"
        :model-value="draft.list"
        @update:model-value="chooseList"
      />
      <TextField
        v-if="draft.list === false"
        v-model="draft.title"
        class="grows"
        name="prize.for.title"
        :label="t('prizes.dialog.title')"
        :placeholder="t('prizes.dialog.titleExample')"
      />
      <template v-else>
        <NumberField
          v-model="draft.from"
          name="prize.for.from"
          :min="1"
          :label="t('prizes.dialog.from')"
        />
        <NumberField
          v-model="draft.to"
          name="prize.for.to"
          :min="1"
          :label="t('prizes.dialog.to')"
        />
      </template>
    </div>
    <CheckField
      v-if="'from' in terms.for && terms.for.to > terms.for.from"
      v-model="draft.shared"
      :label="t('prizes.dialog.shared')"
      :hint="t('prizes.dialog.sharedHint')"
    />
    <CheckField
      v-if="draft.list"
      v-model="draft.passesDown"
      :label="t('prizes.dialog.passesDown')"
    />
    <ChoiceField
      v-model="draft.worth"
      :label="t('prizes.list.prize')"
      :options="WORTHS.map((value) => ({ value, label: t(`prizes.dialog.worths.${value}`) }))"
    />
    <MoneyField
      v-if="draft.worth === 'amount'"
      v-model="draft.cents"
      :currency="view.currency"
      name="prize.money"
      :label="t('prizes.dialog.amount')"
    />
    <NumberField
      v-else-if="draft.worth === 'share'"
      v-model="draft.percent"
      name="prize.money"
      :min="0"
      :max="100"
      :label="t('prizes.dialog.percent')"
    />
    <div v-if="shortfall" class="row">
      <AppButton
        v-if="Number(shortfall.mostCents) > 0"
        @click="lowerTo(Number(shortfall.mostCents))"
      >
        {{ t('prizes.dialog.lower', shortfall) }}
      </AppButton>
      <AppButton @click="save('club')">{{ t('prizes.confirm.short', shortfall) }}</AppButton>
      <AppButton v-if="view.mayGrow" @click="save('entries')">
        {{ t('prizes.dialog.moreToCome') }}
      </AppButton>
    </div>
    <TextField
      v-model="draft.words"
      name="prize.words"
      :label="t(draft.worth === 'words' ? 'prizes.dialog.words' : 'prizes.dialog.andWords')"
      :placeholder="t('prizes.dialog.wordsExample')"
    />
  </FormDialog>
</template>

<style scoped>
.grows {
  flex: 1;
}
</style>
